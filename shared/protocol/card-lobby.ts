import type { CardGameId } from './games';
import type { LobbyBasics } from './lobby';
import type { SeatInfo } from './messages';
import type { DeckPick } from './requests';

/** All that anyone but its player is told of a deck. The counts are of copies. */
export interface DeckSummary {
  name: string;
  /** Cards that do not come with Sortie. */
  custom: number;
  /** Cards whose text is carried out by hand. */
  manual: number;
}

export interface DeckSource {
  pick: DeckPick;
  /** For a hangar deck, the revision that was copied. */
  revision: number | null;
}

export interface CardLobbySeat extends SeatInfo {
  ready: boolean;
  /** Whether this visitor chooses its deck. */
  mayPick: boolean;
  deck: DeckSummary;
  /** Null unless this visitor may pick, and the deck is a stock one or from their own hangar. */
  source: DeckSource | null;
}

/** A card game being agreed, as one visitor sees it. */
export interface CardLobbyInfo extends LobbyBasics {
  game: CardGameId;
  seats: CardLobbySeat[];
}
