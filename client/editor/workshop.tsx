import { useState, type ReactNode } from 'react';
import { loadHangar } from '../hangar/loading';
import { useHangar } from '../hangar/state';
import { Wordmark } from '../ui/page';
import { Failure, Loading } from '../ui/states';
import { useLoaded } from '../ui/use-loaded';
import { EditorCanvas } from './canvas/editor-canvas';
import { DeskContext, type Desk } from './desk';
import { CommandBar } from './panels/command-bar';
import { BareTable } from './panels/generate/bare-table';
import { ModelImport } from './panels/model-import';
import { SideBar, type PanelName } from './panels/side-bar';
import { useWarnings } from './panels/warnings/use-warnings';
import { WarningBar } from './panels/warnings/warning-bar';
import './panels/workshop.css';
import './panels/panels.css';

const Warnings = ({ desk }: { desk: Desk }) => <WarningBar {...useWarnings(desk.scenario)} />;

/** The whole editor screen. `bar` is what its top bar holds. */
export function Workshop({ desk, bar }: { desk: Desk; bar: ReactNode }) {
  const { error } = useLoaded(loadHangar);
  const loaded = useHangar((hangar) => hangar.loaded);
  const [open, setOpen] = useState<PanelName | null>('Pieces');
  return (
    <DeskContext value={desk}>
      <div className="workshop">
        <header className="row">
          <Wordmark />
          {bar}
        </header>
        {loaded ? (
          <main>
            <SideBar open={open} onOpen={setOpen} />
            <div className="editor-middle">
              <CommandBar />
              <div className="editor-table">
                <EditorCanvas />
                <BareTable onGenerated={() => setOpen('Generate')} />
              </div>
              <Warnings desk={desk} />
            </div>
            <ModelImport />
          </main>
        ) : (
          <div>{error ? <Failure message={error} /> : <Loading what="the terrain kit" />}</div>
        )}
      </div>
    </DeskContext>
  );
}
