import { lookUp } from '#shared/engine/look-up';
import { isRefusal, refuse, type Refusal } from '#shared/engine/refusal';
import type { Deck } from '#shared/formats/cards';
import type { DeckSource, DeckSummary } from '#shared/protocol/card-lobby';
import type { CardGameId } from '#shared/protocol/games';
import { isDeck } from '#shared/protocol/hangar';
import type { DeckPick } from '#shared/protocol/requests';
import type { Database } from '../../storage/database';
import { findItem } from '../../storage/hangar';
import type { Fixture } from '../host';

/** What differs between the games that are played with a deck for each seat. */
export interface DeckRules {
  game: CardGameId;
  /** By id. The first ones are those that a seat gets unless it picks. */
  stock: ReadonlyMap<string, Deck>;
  /** A refusal may name any of the deck's cards, so it is only for the player who picked it. */
  summaryOf(deck: Deck): DeckSummary | Refusal;
  fixtureOf(decks: Deck[]): Fixture | Refusal;
}

export interface FetchedDeck {
  deck: Deck;
  summary: DeckSummary;
  source: DeckSource;
  /** Whose hangar it is from, if anyone's. */
  keeper: string | null;
}

function checked(rules: DeckRules, found: Omit<FetchedDeck, 'summary'>): FetchedDeck | Refusal {
  const summary = rules.summaryOf(found.deck);
  return isRefusal(summary) ? summary : { ...found, summary };
}

export function stockDeck(rules: DeckRules, id: string): FetchedDeck | Refusal {
  const deck = lookUp(rules.stock, id, 'deck');
  return isRefusal(deck) ? deck : checked(rules, { deck, source: { pick: id, revision: null }, keeper: null });
}

export const usualPick = ({ stock }: DeckRules, seat: number): string => [...stock.keys()][seat % stock.size] ?? '';

/** A client only names a deck. One from a hangar is read from storage, and only for the player who keeps it. */
export async function fetchDeck(
  rules: DeckRules,
  db: Database,
  player: string,
  pick: DeckPick,
): Promise<FetchedDeck | Refusal> {
  if (typeof pick === 'string') return stockDeck(rules, pick);
  const item = await findItem(db, player, pick.hangar);
  if (!item || !isDeck(item.file) || item.file.game !== rules.game)
    return refuse('Your hangar has no such deck for this game. It may have been deleted.');
  return checked(rules, { deck: item.file, source: { pick, revision: item.revision }, keeper: player });
}
