import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import { listed } from '#shared/skirmish/figures';
import { teamOf, teamsOf } from '#shared/skirmish/teams';
import { useSession } from '../../battle/session';
import { useWholeBattle } from '../../battle/stage';
import { api } from '../../net/api';
import { replayPath } from '../../net/replay-link';
import { Dialog } from '../../ui/dialog';
import { nameAt } from '../../ui/seat-names';
import { SideMark } from '../../ui/side-mark';
import { Failure } from '../../ui/states';
import { teamLabel } from '../../ui/team-label';
import { useTask } from '../../ui/use-task';
import { SeedProof } from '../seed-proof';

export function Verdict() {
  const battle = useWholeBattle();
  const seats = useSession(({ table }) => table?.seats);
  const winners = battle.result?.winners ?? [];
  const [first] = winners;
  if (first === undefined) return 'A draw';
  const names = <bdi>{listed(winners.map((seat) => nameAt(seats ?? [], seat)))}</bdi>;
  const team = teamLabel(battle.terms, teamOf(battle, first));
  return team ? (
    <>
      {team} wins: {names}
    </>
  ) : (
    <>{names} wins</>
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
          {teamsOf(terms).flatMap((allies, team) =>
            allies.map((seat) => (
              <tr key={seat}>
                <td>
                  <SideMark seat={seat} /> {terms.forces[seat]?.name}{' '}
                  <span className="quiet small">{teamLabel(terms, team)}</span>
                </td>
                <td>
                  {units.filter((unit) => unit.seat === seat && unit.status === 'fielded').length} of{' '}
                  {terms.forces[seat]?.units.length}
                </td>
                <td>{sides[seat]?.pointsDestroyed}</td>
              </tr>
            )),
          )}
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
