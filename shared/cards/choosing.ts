import type { Seat } from '../engine/game';
import type { Play, Procedure } from '../engine/procedure';
import { counted } from '../engine/words';
import { cardsIn } from './board';
import type { Copy } from './copy';
import { type CardVocabulary, narrate, reveal } from './play';
import { picking } from './prompts';

export interface DiscardFrame {
  kind: 'discard';
  at: 'offer' | 'pick';
  seat: Seat;
  count: number;
}

export const discarding = <V extends CardVocabulary>(
  discard: (play: Play<V>, copies: Copy[]) => void,
): Procedure<V, DiscardFrame> => ({
  offer(play, { seat, count }) {
    const hand = cardsIn(play.state, seat, 'hand');
    if (hand.length > 1 && (hand.length > count || play.asksEverything(seat))) return 'pick';
    discard(play, [...hand]);
    return 'done';
  },

  pick: picking<V, DiscardFrame, Copy>((state, { seat, count }) => ({
    seat,
    kind: 'discard',
    question: `Discard ${counted(Math.min(count, cardsIn(state, seat, 'hand').length), 'card')}.`,
    among: cardsIn(state, seat, 'hand'),
    least: count,
    most: count,
    ordered: true,
    take(play, picked) {
      discard(play, picked);
      return 'done';
    },
  })),
});

export interface SearchFrame<Filter> {
  kind: 'search';
  at: 'pick';
  seat: Seat;
  filter: Filter;
}

interface Search<V extends CardVocabulary, Filter> {
  /** What the game calls a deck. */
  deck: string;
  among(state: V['state'], seat: Seat, filter: Filter): Copy[];
  /** Takes what was found into the hand, and shuffles. */
  keep(play: Play<V>, seat: Seat, found: Copy[]): void;
}

/** It is asked even if nothing fits, as skipping it would tell the opponent so. */
export const searching = <V extends CardVocabulary, Filter>({
  deck,
  among,
  keep,
}: Search<V, Filter>): Procedure<V, SearchFrame<Filter>> => ({
  pick: picking<V, SearchFrame<Filter>, Copy>((state, { seat, filter }) => ({
    seat,
    kind: 'search',
    question: `Take a card from the ${deck}, or none.`,
    among: among(state, seat, filter),
    least: 0,
    most: 1,
    take(play, picked) {
      if (picked.length === 0) narrate(play, 'note', seat, `searches the ${deck}, and takes nothing.`);
      else reveal(play, seat, picked, `from the ${deck}`);
      keep(play, seat, picked);
      return 'done';
    },
  })),
});
