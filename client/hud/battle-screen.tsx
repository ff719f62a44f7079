import { lazy, useEffect, type ReactNode } from 'react';
import { keepAdvised } from '../battle/advice';
import { NO_FOCUS, useFocus } from '../battle/focus';
import { followPlay } from '../battle/follow-play';
import { battlePresenter } from '../battle/presenter';
import { shareGestures } from '../battle/share-gestures';
import { useBattle } from '../battle/stage';
import { openDialog } from '../session/hud/dialogs/open-dialog';
import { TableFrame } from '../session/hud/table-frame';
import { Talk } from '../session/hud/talk';
import { listenToKeys } from '../session/keys';
import { playSounds } from '../table/effects/sound';
import { BINDINGS } from '../table/input/keys';
import { Scene } from '../table/scene';
import { NO_WEBGL } from '../table/table-canvas';
import { Boundary } from '../ui/boundary';
import { Failure } from '../ui/states';
import { BattleBanner } from './banner';
import { BattleNotice } from './battle-notice';
import { BriefingCard } from './briefing/briefing-card';
import { BriefingDialog } from './dialogs/briefing';
import { HelpDialog } from './dialogs/help';
import { BattleResult } from './dialogs/result';
import { BattleSettings } from './dialogs/settings';
import { Dock } from './dock';
import { GivenHint } from './hint/hint';
import { Labels } from './labels';
import { BattleLog } from './log';
import { SidePanel } from './side-panel';
import { Toolbar } from './toolbar';
import { BattleTopBar } from './top-bar';
import './hud.css';
import './sheet.css';
import './labels.css';

const RefereeDialog = lazy(() => import('./referee/referee-dialog'));

const DIALOGS = { briefing: BriefingDialog, settings: BattleSettings, help: HelpDialog, referee: RefereeDialog };

interface BattleScreenProps {
  banner?: ReactNode;
  guide?: ReactNode;
  hasLog?: boolean;
}

/** The table with all its panels. A page may put its own banner in place of the game's. */
export function BattleScreen({ banner, guide, hasLog = true }: BattleScreenProps) {
  const name = useBattle(({ terms }) => terms.name);
  const tool = useFocus((focus) => (focus.tool === 'play' && focus.hovered ? 'pick' : focus.tool));

  useEffect(() => {
    const stops = [
      keepAdvised(),
      followPlay(),
      shareGestures(),
      playSounds(),
      listenToKeys(() => openDialog('help'), BINDINGS),
    ];
    return () => {
      stops.forEach((stop) => stop());
      useFocus.setState(NO_FOCUS);
    };
  }, []);

  return (
    <TableFrame game="skirmish" presenter={battlePresenter} title={name} dialogs={DIALOGS}>
      <BattleTopBar />
      {guide}
      <main className="board" data-tool={tool}>
        <Boundary fallback={<Failure message={NO_WEBGL} />}>
          <Scene />
        </Boundary>
        <Labels />
        <div className="panels">
          <SidePanel />
          <div className="middle">
            <div className="stack tight centred">
              {banner ?? <BattleBanner />}
              <BattleNotice />
            </div>
            <Dock />
          </div>
          <div className="corner-panels">
            <GivenHint />
            <BriefingCard />
            {hasLog && (
              <Talk>
                <BattleLog />
              </Talk>
            )}
            <Toolbar />
          </div>
        </div>
      </main>
      {!banner && <BattleResult />}
    </TableFrame>
  );
}
