import type { CardView } from '#shared/cards/view';
import type { Seat } from '#shared/engine/game';
import { playerName } from '../player-names';

/** The seat whose hand this screen shows, if it is a player's. */
export const ownSeat = ({ viewer }: CardView): Seat | null => (typeof viewer === 'number' ? viewer : null);

export function whose(view: CardView, seat: Seat): string {
  if (ownSeat(view) === null) return `${playerName(view, seat)}’s`;
  return ownSeat(view) === seat ? 'Your' : 'Their';
}
