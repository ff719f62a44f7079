import type { Seat } from '#shared/engine/game';
import { useSession } from '../session';
import { hasSay, standIn } from './stand-in';

const timeOf = (ms: number) =>
  new Date(ms).toLocaleString(undefined, { weekday: 'long', hour: 'numeric', minute: '2-digit' });

/** What can be done about waiting for someone who is away. */
export default function AwaySeat({ seat }: { seat: Seat }) {
  const mayAsk = useSession(({ table }) => hasSay(table));
  const due = useSession(({ table }) => table?.seats[seat]?.standInDue);
  return (
    <>
      {due && <span className="quiet">The computer plays for them from {timeOf(due)}.</span>}
      {mayAsk && (
        <button onClick={() => standIn(seat, !due)}>{due ? 'Wait for them' : 'Let the computer play for them'}</button>
      )}
    </>
  );
}
