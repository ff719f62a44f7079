import type { Seat } from '../engine/game';

/** Everyone is told a card's id, so it gets a new one whenever it is shuffled or hidden. */
export type CopyId = number;

/** One piece of cardboard. */
export interface Copy {
  id: CopyId;
  /** Its owner, in whose list of cards its face is found. */
  seat: Seat;
  /** Its key in that list. In a view or an event it is null if the face may not be known. */
  card: string | null;
}

export const bare = ({ id, seat, card }: Copy): Copy => ({ id, seat, card });
