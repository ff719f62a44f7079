import { useState, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { listed } from '#shared/engine/words';
import { api } from '../../../net/api';
import { replayPath } from '../../../net/replay-link';
import { Dialog } from '../../../ui/dialog';
import { nameAt } from '../../../ui/seat-names';
import { Failure } from '../../../ui/states';
import { useTask } from '../../../ui/use-task';
import { useSession } from '../../session';
import { CampaignLink } from '../campaign-link';
import { SeedProof } from '../seed-proof';
import { usePresenter, useShowing } from '../showing';

export function Verdict() {
  const { teamLabelOf } = usePresenter();
  const view = useShowing(({ shown }) => shown);
  const seats = useSession(({ table }) => table?.seats);
  const winners = view?.result?.winners ?? [];
  const [first] = winners;
  if (first === undefined) return 'A draw';
  const names = <bdi>{listed(winners.map((seat) => nameAt(seats ?? [], seat)))}</bdi>;
  const team = view && teamLabelOf?.(view, first);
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
  if (table?.campaign) return <CampaignLink className="button primary" />;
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

/** With a report's name, it leads to that report. */
export function ReplayLink({ report }: { report?: string }) {
  const table = useSession((session) => session.table);
  return (
    table && (
      <Link className="button" href={replayPath(table.id, table.replay, report !== undefined)}>
        {report ?? 'Replay'}
      </Link>
    )
  );
}

/** Opens by itself when the end is shown. Its children are the game's own figures. */
export function ResultDialog({ review, children }: { review: ReactNode; children: ReactNode }) {
  const table = useSession((session) => session.table);
  const result = useShowing(({ shown }) => shown?.result);
  const [dismissed, setDismissed] = useState(false);
  if (!result || dismissed) return null;
  return (
    <Dialog title={<Verdict />} onClose={() => setDismissed(true)}>
      <p>{result.reason}</p>
      {children}
      {table && <SeedProof seedHash={table.seedHash} seed={table.seed} />}
      <div className="row">
        <RematchButton />
        {review}
        <button onClick={() => setDismissed(true)}>Look at the table</button>
        <Link className="button" href="/">
          Home
        </Link>
      </div>
    </Dialog>
  );
}
