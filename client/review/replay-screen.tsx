import { useEffect, useMemo, useState, type ComponentType, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { GameTypes } from '#shared/engine/game';
import { diceFaults, isOver } from '#shared/engine/record';
import type { Replay } from '#shared/engine/replay';
import { playback } from '../session/playback';
import type { Presenter } from '../session/presenter';
import { Term } from '../ui/term';
import { BranchDialog, type FileStarts } from './branch-dialog';
import { ShareDialog } from './share-dialog';
import { Transport, type Highlights } from './transport';
import './review.css';

/** What a replay needs of its game. */
export interface Reviewer<T extends GameTypes> {
  presenter: Presenter<T>;
  Screen: ComponentType<{ banner: ReactNode }>;
  highlightsIn(replay: Replay<T>): Highlights;
  /** Without it, no new game can start from this one. */
  fileStarts?: FileStarts<T>;
  report?: { name: string; Dialog: ComponentType<{ replay: Replay<T>; faults: string[] | null; onClose(): void }> };
}

export interface ReplayProps<T extends GameTypes = GameTypes> {
  replay: Replay<T>;
  /** Null for a match that was read from a file. */
  table: string | null;
  opensAtReport: boolean;
}

export function ReplayScreen<T extends GameTypes>(props: ReplayProps<T> & { reviewer: Reviewer<T> }) {
  const { replay, table, opensAtReport, reviewer } = props;
  const { presenter, Screen, highlightsIn, fileStarts, report } = reviewer;
  const { record } = replay;
  const [dialog, setDialog] = useState<'report' | 'share' | 'branch' | null>(opensAtReport ? 'report' : null);
  const faults = useMemo(() => diceFaults(record), [record]);
  const highlights = useMemo(() => highlightsIn(replay), [highlightsIn, replay]);
  useEffect(
    () => playback.open(presenter, replay, opensAtReport ? replay.moments.length - 1 : 0),
    [presenter, replay, opensAtReport],
  );
  const ready = useStore(presenter.stage, ({ shown }) => shown !== null);
  const close = () => setDialog(null);

  const banner = (
    <section className="banner panel replay-bar" aria-label="Replay">
      <Transport replay={replay} presenter={presenter} highlights={highlights} />
      <div className="row tight">
        {report && <button onClick={() => setDialog('report')}>{report.name}</button>}
        <button onClick={() => setDialog('share')}>Share or save</button>
        {isOver(record) ? (
          fileStarts && <button onClick={() => setDialog('branch')}>Play on from here</button>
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
        <Screen banner={banner} />
        {dialog === 'report' && report && <report.Dialog replay={replay} faults={faults} onClose={close} />}
        {dialog === 'share' && <ShareDialog record={record} isLinked={table !== null} onClose={close} />}
        {dialog === 'branch' && fileStarts && (
          <BranchDialog replay={replay} table={table} fileStarts={fileStarts} onClose={close} />
        )}
      </>
    )
  );
}
