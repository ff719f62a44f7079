import type { Seat } from '#shared/engine/game';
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

function StandInButton({ table, holder: { name, side, computer, connected, mine, standIn: isOn }, seat }: SeatProps) {
  if (computer || name === null || (connected && !mine)) return null;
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
        It can play for you, or for someone who is away, until they take their seat back. It agrees to no request in
        their name.
        {(table.campaign || table.game === 'campaign') && ' In a campaign it plays on even with nobody here.'}
      </p>
    </section>
  );
}
