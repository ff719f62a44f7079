import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import { useSession } from '../../battle/session';
import { useWholeBattle } from '../../battle/stage';
import { api } from '../../net/api';
import { replayPath } from '../../net/replay-link';
import { Dialog } from '../../ui/dialog';
import { SideMark } from '../../ui/side-mark';
import { Failure } from '../../ui/states';
import { useTask } from '../../ui/use-task';
import { SeedProof } from '../seed-proof';

export function Verdict() {
  const { result, terms } = useWholeBattle();
  const seats = useSession(({ table }) => table?.seats);
  const [winner] = result?.winners ?? [];
  if (winner === undefined) return 'A draw';
  const sameName = seats?.every(({ name }) => name === seats[winner]?.name);
  return (
    <>
      <bdi>{sameName ? terms.forces[winner]?.name : seats?.[winner]?.name}</bdi> wins
    </>
  );
}

export function RematchButton() {
  const table = useSession((session) => session.table);
  const [, go] = useLocation();
  const { run, busy, error } = useTask();
  if (!table || !(table.rematch || table.isOwner || table.seats.some(({ mine }) => mine))) return null;
  // A spectator's secret is in the fragment, and it opens the rematch too.
  const enter = async () => go(`/tables/${table.rematch ?? (await api.rematch(table.id)).id}${location.hash}`);
  return (
    <>
      <button className="primary" disabled={busy} onClick={() => run(enter)}>
        {table.rematch ? 'Join the rematch' : 'Rematch'}
      </button>
      <Failure message={error} />
    </>
  );
}

export function ReviewLinks() {
  const table = useSession((session) => session.table);
  return (
    table && (
      <>
        <Link className="button" href={replayPath(table.id, table.replay, true)}>
          Battle report
        </Link>
        <Link className="button" href={replayPath(table.id, table.replay)}>
          Replay
        </Link>
      </>
    )
  );
}

export function ResultDialog() {
  const table = useSession((session) => session.table);
  const { result, terms, units, sides } = useWholeBattle();
  const [dismissed, setDismissed] = useState(false);
  if (!result || dismissed) return null;
  return (
    <Dialog title={<Verdict />} onClose={() => setDismissed(true)}>
      <p>{result.reason}</p>
      <table>
        <thead>
          <tr>
            <th>Side</th>
            <th>Units left</th>
            <th>Points destroyed</th>
          </tr>
        </thead>
        <tbody>
          {terms.forces.map((force, seat) => (
            <tr key={seat}>
              <td>
                <SideMark seat={seat} /> {force.name}
              </td>
              <td>
                {units.filter((unit) => unit.seat === seat && unit.status === 'fielded').length} of {force.units.length}
              </td>
              <td>{sides[seat]?.pointsDestroyed}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {table && <SeedProof seedHash={table.seedHash} seed={table.seed} />}
      <div className="row">
        <RematchButton />
        <ReviewLinks />
        <button onClick={() => setDismissed(true)}>Look at the table</button>
        <Link className="button" href="/">
          Home
        </Link>
      </div>
    </Dialog>
  );
}
