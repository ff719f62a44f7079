import type { Habits, Seat } from '../engine/game';
import type { Frame, Next, Play } from '../engine/procedure';
import { type CardBoard, sideOf } from './board';
import type { CardVocabulary } from './play';

export const PASSES = {
  once: 'Pass',
  something: 'Pass until something happens',
  'turn-end': 'Pass to the end of the turn',
};

/** The plain pass, then those that go on passing. */
export const passOffers = <V extends CardVocabulary, F extends Frame>(
  seat: Seat,
  labels: { once: string } & Partial<typeof PASSES>,
  pass: (play: Play<V>) => Next<F>,
) =>
  (['once', 'something', 'turn-end'] as const).flatMap((until) => {
    const label = labels[until];
    function take(play: Play<V>) {
      sideOf(play.state, seat).passing = until === 'once' ? null : until;
      return pass(play);
    }
    return label ? [{ command: { type: 'pass' as const, ...(until !== 'once' && { until }) }, label, take }] : [];
  });

/** Makes a game's test of whether a seat has asked to be given a chance at some moment. */
export const stopping =
  <Stop extends string>(usual: Stop[]) =>
  (habits: Habits, seat: Seat, stop: Stop): boolean =>
    habits.asksEverything(seat) || (habits.stopsOf(seat) ?? usual).includes(stop);

/** A card that is played, or an attack, ends every "pass until something happens". */
export function wakeAll(board: CardBoard): void {
  for (const side of board.sides) if (side.passing === 'something') side.passing = null;
}

/** The turn player is passing to the end of the turn. */
export const isHurrying = (board: CardBoard): boolean => sideOf(board, board.seat).passing === 'turn-end';
