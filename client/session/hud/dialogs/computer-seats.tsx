import type { Seat } from '#shared/engine/game';
import { graceAt, lastsForWeeks } from '#shared/protocol/grace';
import type { Level } from '#shared/protocol/levels';
import type { SeatInfo, TableInfo } from '#shared/protocol/messages';
import { keepLevel } from '../../../net/level';
import { LevelPick } from '../../../ui/level-pick';
import { ONE_CLICK } from '../../../ui/one-click';
import { standingAt } from '../../motions';
import { tellOrExplain, useSession } from '../../session';
import { standIn } from '../stand-in';
import { openDialog } from './open-dialog';

interface SeatProps {
  table: TableInfo;
  holder: SeatInfo;
  seat: Seat;
}

function SeatLevel({ table, holder: { level, computer, mine, side }, seat }: SeatProps) {
  if (!level || !(computer || mine)) return null;
  if (computer && table.campaign)
    return (
      <p className="quiet">
        It plays {side} at {level}, as set at the campaign.
      </p>
    );
  function change(picked: Level) {
    if (tellOrExplain('level', { seat, level: picked }) && computer) keepLevel(picked);
  }
  return <LevelPick label={`Its level for ${side}`} level={level} onChange={change} />;
}

function StandInButton({ table, holder, seat }: SeatProps) {
  const { name, side, connected, mine, handedOver } = holder;
  const isAwaited = useSession(({ newest }) => newest?.prompt?.seat === seat);
  const isOn = holder.standIn || handedOver;
  if (name === null || !(mine || handedOver || (isAwaited && !connected && !isOn))) return null;
  const whom = !mine ? name : table.seats.filter((each) => each.mine).length > 1 ? side : 'me';
  return (
    <button onClick={() => standIn(seat, !isOn) && openDialog(null)}>
      <span>
        {isOn ? 'Stop it playing' : 'Let it play'} for <bdi>{whom}</bdi>
      </span>
    </button>
  );
}

/** How well the computer plays, and whom it stands in for. */
export default function ComputerSeats({ table }: { table: TableInfo }) {
  const session = useSession();
  const seats = table.seats
    .map((holder, seat) => ({ table, holder, seat }))
    .filter(({ seat }) => standingAt(session, seat) === 'playing');
  return (
    <section className="stack tight" aria-label="The computer">
      <h3>The computer</h3>
      {seats.map((each) => (
        <SeatLevel key={each.seat} {...each} />
      ))}
      <div className="row" {...ONE_CLICK}>
        {seats.map((each) => (
          <StandInButton key={each.seat} {...each} />
        ))}
      </div>
      <p className="quiet small">
        It can play for you until you take your seat back{lastsForWeeks(table) && ', even with nobody here'}. If the
        game is waiting for someone who is away, it can play for them after {graceAt(table).words}’ notice, while
        another player is here, and until they come back. It agrees to no request in anyone’s name.
      </p>
    </section>
  );
}
