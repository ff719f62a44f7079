import type { Seat } from '#shared/engine/game';
import type { DuelView } from '#shared/ms-war/view';
import { playerName } from '../../player-names';

/** The seat whose hand this screen shows, if it is a player's. */
export const ownSeat = ({ viewer }: DuelView): Seat | null => (typeof viewer === 'number' ? viewer : null);

export function whose(view: DuelView, seat: Seat): string {
  if (ownSeat(view) === null) return `${playerName(view, seat)}’s`;
  return ownSeat(view) === seat ? 'Your' : 'Their';
}
