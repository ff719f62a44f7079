import type { Seat } from '#shared/engine/game';
import { sideOf } from '#shared/ms-war/board';
import type { DuelView } from '#shared/ms-war/view';

/** The seat whose hand this screen shows, if it is a player's. */
export const ownSeat = ({ viewer }: DuelView): Seat | null => (typeof viewer === 'number' ? viewer : null);

export function whose(view: DuelView, seat: Seat): string {
  if (ownSeat(view) === null) return `${sideOf(view, seat).name}’s`;
  return ownSeat(view) === seat ? 'Your' : 'Their';
}
