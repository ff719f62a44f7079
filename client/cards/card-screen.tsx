import { useEffect, useMemo, type ReactNode } from 'react';
import { isRefusal } from '#shared/engine/refusal';
import { STOPS, USUAL_STOPS } from '#shared/ms-war/stops';
import { openDialog } from '../session/hud/dialogs/open-dialog';
import { SettingsDialog } from '../session/hud/dialogs/settings';
import { TableFrame } from '../session/hud/table-frame';
import { listenToKeys } from '../session/keys';
import { Boundary } from '../ui/boundary';
import { Failure } from '../ui/states';
import { NO_CARD_FOCUS, useCardFocus } from './focus';
import { CardIndexContext } from './hud/card-index';
import { Enlarged } from './hud/enlarged';
import { CardHelp } from './hud/help-dialog';
import { CARD_BINDINGS } from './hud/keys';
import { BattlePanel } from './hud/ms-war/battle-panel';
import { DuelBanner } from './hud/ms-war/duel-banner';
import { indexOf } from './hud/ms-war/duel-index';
import { DuelResult } from './hud/ms-war/duel-result';
import { DuelTopBar } from './hud/ms-war/duel-top-bar';
import { forecast } from './hud/ms-war/forecast';
import { ManualText } from './hud/ms-war/manual-text';
import { DuelChain, DuelTurn } from './hud/ms-war/progress';
import { useQuestions } from './hud/ms-war/use-questions';
import { zonesOf } from './hud/ms-war/zones';
import { PileDialog } from './hud/pile-dialog';
import { SideColumn } from './hud/side-column';
import { StopsDialog } from './hud/stops-dialog';
import { cardPresenter } from './presenter';
import { CardScene } from './scene/card-scene';
import { useCardStage, useDuel } from './stage';
import './hud/column.css';
import './hud/prompt.css';
import './hud/cards.css';

const NO_SCENE = 'This browser cannot draw the table, as it has no WebGL. You can still play from the list of cards.';

const Stops = ({ onClose }: { onClose(): void }) => <StopsDialog stops={STOPS} usual={USUAL_STOPS} onClose={onClose} />;

const DIALOGS = { settings: SettingsDialog, help: CardHelp, stops: Stops };

/** The card table with all its panels. A page may put its own banner in place of the game's. */
export function CardScreen({ banner }: { banner?: ReactNode }) {
  const view = useDuel((shown) => shown);
  const behind = useCardStage((stage) => stage.behind);
  const picked = useCardFocus((focus) => focus.picked);
  const index = useMemo(() => indexOf(view), [view]);
  const zones = useMemo(() => zonesOf(view), [view]);
  const defenders = useMemo(() => (view.prompt?.kind === 'defend' ? picked : []), [view, picked]);
  const outlook = useMemo(() => (behind ? null : forecast(view, defenders)), [view, defenders, behind]);
  useQuestions();

  useEffect(() => {
    const stop = listenToKeys(() => openDialog('help'), CARD_BINDINGS);
    return () => {
      stop();
      useCardFocus.setState(NO_CARD_FOCUS);
    };
  }, []);

  const situation = (
    <>
      <BattlePanel view={view} picked={defenders} outlook={outlook} />
      <DuelChain view={view} />
      <ManualText view={view} />
    </>
  );
  return (
    <TableFrame presenter={cardPresenter} title="M.S. War" dialogs={DIALOGS}>
      <CardIndexContext value={index}>
        <DuelTopBar view={view} />
        <main className="card-screen">
          <div className="board">
            <Boundary fallback={<Failure message={NO_SCENE} />}>
              <CardScene />
            </Boundary>
            <Enlarged />
          </div>
          <SideColumn turn={<DuelTurn view={view} />} situation={situation} zones={zones}>
            {banner ?? (
              <DuelBanner view={view} objection={outlook && isRefusal(outlook) ? outlook.refused : undefined} />
            )}
          </SideColumn>
        </main>
        <PileDialog zones={zones} />
        {!banner && <DuelResult view={view} />}
      </CardIndexContext>
    </TableFrame>
  );
}
