import type { Seat } from '#shared/engine/game';
import type { TableInfo } from '#shared/protocol/messages';
import { ONE_CLICK } from '../../ui/one-click';
import { tellOrExplain, useSession } from '../session';

export const hasSay = (table: TableInfo | null): boolean =>
  !!table && (table.isOwner || table.seats.some(({ mine }) => mine));

export const standIn = (seat: Seat, on: boolean): boolean => tellOrExplain('stand-in', { seat, on });

/** Shown for as long as the computer plays for this screen, above the words that change, so that it stays under the pointer. */
export function SeatOffer() {
  const seats = useSession(({ table, newest }) => (newest?.result ? undefined : table?.seats));
  const director = useSession(({ presenter }) => presenter?.director);
  const lent = seats?.flatMap((holder, seat) => (holder.mine && holder.standIn ? seat : [])) ?? [];
  function takeBack() {
    for (const seat of lent) standIn(seat, false);
    director?.skip();
  }
  return (
    lent.length > 0 && (
      <p className="row aside seat-offer" {...ONE_CLICK}>
        <strong className="warning">The computer is playing for you.</strong>
        <button className="primary" onClick={takeBack}>
          Take my seat back
        </button>
      </p>
    )
  );
}
