import { useEffect, useState, type ReactNode } from 'react';
import { keepAdvised } from '../battle/advice';
import { NO_FOCUS, useFocus } from '../battle/focus';
import { followPlay } from '../battle/follow-play';
import { useMyPrompt, useSession } from '../battle/session';
import { shareGestures } from '../battle/share-gestures';
import { useBattle } from '../battle/stage';
import { playSounds } from '../table/effects/sound';
import { listenToKeys } from '../table/input/keys';
import { Scene } from '../table/scene';
import { Boundary } from '../ui/boundary';
import { Failure } from '../ui/states';
import { useTitle } from '../ui/use-title';
import { Banner } from './banner';
import { HelpDialog } from './dialogs/help';
import { InviteDialog } from './dialogs/invite';
import { ResultDialog } from './dialogs/result';
import { SettingsDialog } from './dialogs/settings';
import { Dock } from './dock';
import { Labels } from './labels';
import { SidePanel } from './side-panel';
import { Talk } from './talk';
import { Toolbar } from './toolbar';
import { TopBar, type DialogName } from './top-bar';
import './hud.css';
import './sheet.css';
import './dice.css';
import './labels.css';

const NO_WEBGL = 'The 3D table cannot be drawn here. Turn on WebGL (hardware acceleration), or try another browser.';

const needsGuests = () => {
  const { table } = useSession.getState();
  return table?.isOwner && table.seats.some(({ name }) => name === null);
};

/** The table with all its panels. A page may put its own banner in place of the game's. */
export function BattleScreen({ banner }: { banner?: ReactNode }) {
  const [dialog, setDialog] = useState<DialogName | null>(() => (needsGuests() ? 'invite' : null));
  const name = useBattle(({ terms }) => terms.name);
  const tool = useFocus((focus) => (focus.tool === 'play' && focus.hovered ? 'pick' : focus.tool));
  const close = () => setDialog(null);
  useTitle(useMyPrompt() ? `Your decision · ${name}` : name);

  useEffect(() => {
    const stops = [keepAdvised(), followPlay(), shareGestures(), playSounds(), listenToKeys(() => setDialog('help'))];
    return () => {
      stops.forEach((stop) => stop());
      useFocus.setState(NO_FOCUS);
    };
  }, []);

  return (
    <div className="battle">
      <TopBar open={setDialog} />
      <main className="board" data-tool={tool}>
        <Boundary fallback={<Failure message={NO_WEBGL} />}>
          <Scene />
        </Boundary>
        <Labels />
        <div className="panels">
          <SidePanel />
          <div className="middle">
            {banner ?? <Banner />}
            <Dock />
          </div>
          <div className="corner-panels">
            {!banner && <Talk />}
            <Toolbar />
          </div>
        </div>
      </main>
      {dialog === 'invite' && <InviteDialog onClose={close} />}
      {dialog === 'settings' && <SettingsDialog onClose={close} />}
      {dialog === 'help' && <HelpDialog onClose={close} />}
      <ResultDialog />
    </div>
  );
}
