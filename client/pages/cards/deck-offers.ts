import { useMemo } from 'react';
import { summaryOf } from '#shared/cards/deck';
import { checkAnyDeck } from '#shared/formats/any-deck';
import { type Deck, stockDecksOf } from '#shared/formats/cards';
import type { DeckSummary } from '#shared/protocol/card-lobby';
import type { CardGameId } from '#shared/protocol/games';
import { isDeck } from '#shared/protocol/hangar';
import type { DeckPick } from '#shared/protocol/requests';
import { useHangar } from '../../hangar/state';

export interface DeckOffer extends DeckSummary {
  pick: DeckPick;
  /** Its id in the hangar, unless it is a stock deck. */
  own: string | null;
  plan: string | undefined;
  /** Why it cannot be played. */
  problems: string[];
}

export const keyOf = (pick: DeckPick): string => (typeof pick === 'string' ? pick : `hangar:${pick.hangar}`);

export const offerFor = (offers: DeckOffer[], pick: DeckPick | undefined): DeckOffer | undefined =>
  offers.find((offer) => pick && keyOf(offer.pick) === keyOf(pick));

/** Every deck that this player could bring, once the hangar has loaded. The server checks again, by the same function. */
export function useDeckOffers(game: CardGameId): DeckOffer[] {
  const items = useHangar((hangar) => hangar.items);
  const stock = useHangar((hangar) => hangar.stock);
  return useMemo(() => {
    function offerOf(pick: DeckPick, deck: Deck): DeckOffer {
      const { problems, ...loadout } = checkAnyDeck(deck, stock);
      return {
        ...summaryOf(loadout),
        pick,
        own: typeof pick === 'string' ? null : pick.hangar,
        plan: deck.plan,
        problems,
      };
    }
    return [
      ...items.flatMap(({ id, file }) => (isDeck(file) && file.game === game ? offerOf({ hangar: id }, file) : [])),
      ...[...stockDecksOf(stock, game)].map(([id, deck]) => offerOf(id, deck)),
    ];
  }, [items, stock, game]);
}
