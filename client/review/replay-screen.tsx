import { useEffect, useMemo, useState } from 'react';
import { diceFaults, isOver } from '#shared/engine/record';
import type { Replay } from '#shared/skirmish/review/replay';
import { battlePresenter } from '../battle/presenter';
import { useStage } from '../battle/stage';
import { BattleScreen } from '../hud/battle-screen';
import { playback } from '../session/playback';
import { Term } from '../ui/term';
import { BranchDialog } from './branch-dialog';
import { ReportDialog } from './report-dialog';
import { ShareDialog } from './share-dialog';
import { Transport } from './transport';
import './review.css';

interface ReplayScreenProps {
  replay: Replay;
  /** Null for a match that was read from a file. */
  table: string | null;
  opensAtReport: boolean;
}

export function ReplayScreen({ replay, table, opensAtReport }: ReplayScreenProps) {
  const { record, moments } = replay;
  const [dialog, setDialog] = useState<'report' | 'share' | 'branch' | null>(opensAtReport ? 'report' : null);
  const faults = useMemo(() => diceFaults(record), [record]);
  useEffect(
    () => playback.open(battlePresenter, replay, opensAtReport ? moments.length - 1 : 0),
    [replay, moments, opensAtReport],
  );
  const ready = useStage(({ shown }) => shown !== null);
  const close = () => setDialog(null);

  const banner = (
    <section className="banner panel replay-bar" aria-label="Replay">
      <Transport replay={replay} />
      <div className="row tight">
        <button onClick={() => setDialog('report')}>Battle report</button>
        <button onClick={() => setDialog('share')}>Share or save</button>
        {isOver(record) ? (
          <button onClick={() => setDialog('branch')}>Play on from here</button>
        ) : (
          <Term
            means={`This match was not over${table ? ' when the page was loaded. Reload to catch up' : ' when it was saved'}.`}
          >
            Unfinished
          </Term>
        )}
      </div>
      {!!faults?.length && (
        <p role="alert" className="bad">
          These dice cannot be trusted. {faults[0]}
        </p>
      )}
    </section>
  );

  return (
    ready && (
      <>
        <BattleScreen banner={banner} />
        {dialog === 'report' && <ReportDialog replay={replay} faults={faults} onClose={close} />}
        {dialog === 'share' && <ShareDialog record={record} isLinked={table !== null} onClose={close} />}
        {dialog === 'branch' && <BranchDialog replay={replay} table={table} onClose={close} />}
      </>
    )
  );
}
