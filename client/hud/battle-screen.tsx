import { createElement, useEffect, type ReactNode } from 'react';
import { keepAdvised } from '../battle/advice';
import { NO_FOCUS, useFocus } from '../battle/focus';
import { followPlay } from '../battle/follow-play';
import { useSession } from '../battle/session';
import { shareGestures } from '../battle/share-gestures';
import { useBattle } from '../battle/stage';
import { playSounds } from '../table/effects/sound';
import { listenToKeys } from '../table/input/keys';
import { Scene } from '../table/scene';
import { NO_WEBGL } from '../table/table-canvas';
import { Boundary } from '../ui/boundary';
import { Failure } from '../ui/states';
import { Banner } from './banner';
import { BriefingCard } from './briefing/briefing-card';
import { BriefingDialog } from './dialogs/briefing';
import { HelpDialog } from './dialogs/help';
import { InviteDialog } from './dialogs/invite';
import { MatchDialog } from './dialogs/match';
import { NotesDialog } from './dialogs/notes';
import { openDialog, useOpenDialog } from './dialogs/open-dialog';
import { ResultDialog } from './dialogs/result';
import { SettingsDialog } from './dialogs/settings';
import { Dock } from './dock';
import { Labels } from './labels';
import { Notice } from './notice';
import { RefereeDialog } from './referee/referee-dialog';
import { SidePanel } from './side-panel';
import { Talk } from './talk';
import { Toolbar } from './toolbar';
import { TopBar } from './top-bar';
import { useDecisionAlert } from './use-decision-alert';
import './hud.css';
import './top-bar.css';
import './log.css';
import './sheet.css';
import './dice.css';
import './labels.css';

const DIALOGS = {
  briefing: BriefingDialog,
  invite: InviteDialog,
  settings: SettingsDialog,
  help: HelpDialog,
  referee: RefereeDialog,
  match: MatchDialog,
};

const needsGuests = () => {
  const { table } = useSession.getState();
  return table?.isOwner && table.seats.some(({ name }) => name === null);
};

/** The table with all its panels. A page may put its own banner in place of the game's. */
export function BattleScreen({ banner, hasLog = true }: { banner?: ReactNode; hasLog?: boolean }) {
  const dialog = useOpenDialog();
  const name = useBattle(({ terms }) => terms.name);
  const tool = useFocus((focus) => (focus.tool === 'play' && focus.hovered ? 'pick' : focus.tool));
  useDecisionAlert(name);

  useEffect(() => {
    if (needsGuests()) openDialog('invite');
    const stops = [keepAdvised(), followPlay(), shareGestures(), playSounds(), listenToKeys(() => openDialog('help'))];
    return () => {
      stops.forEach((stop) => stop());
      useFocus.setState(NO_FOCUS);
      openDialog(null);
    };
  }, []);

  return (
    <div className="battle">
      <TopBar />
      <main className="board" data-tool={tool}>
        <Boundary fallback={<Failure message={NO_WEBGL} />}>
          <Scene />
        </Boundary>
        <Labels />
        <div className="panels">
          <SidePanel />
          <div className="middle">
            <div className="stack tight centred">
              {banner ?? <Banner />}
              <Notice />
            </div>
            <Dock />
          </div>
          <div className="corner-panels">
            <BriefingCard />
            {hasLog && <Talk />}
            <Toolbar />
          </div>
        </div>
      </main>
      {dialog && createElement(DIALOGS[dialog], { onClose: () => openDialog(null) })}
      {!banner && <ResultDialog />}
      <NotesDialog />
    </div>
  );
}
