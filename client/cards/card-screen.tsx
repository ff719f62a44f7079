import { useEffect, useMemo, type ReactNode } from 'react';
import type { CardView } from '#shared/cards/view';
import { GAME_NAMES } from '#shared/protocol/games';
import { openDialog } from '../session/hud/dialogs/open-dialog';
import { SettingsDialog } from '../session/hud/dialogs/settings';
import { TableFrame } from '../session/hud/table-frame';
import { listenToKeys } from '../session/keys';
import { Boundary } from '../ui/boundary';
import { Failure } from '../ui/states';
import { ask, NO_CARD_FOCUS, useCardFocus } from './focus';
import type { CardGame } from './game';
import { CardBanner } from './hud/card-banner';
import { CardIndexContext } from './hud/card-index';
import { CardResult } from './hud/card-result';
import { CardTopBar } from './hud/card-top-bar';
import { Enlarged } from './hud/enlarged';
import { CardHelp } from './hud/help-dialog';
import { bindingsFor } from './hud/keys';
import { ManualText } from './hud/manual-text';
import { PhaseTrack } from './hud/phase-track';
import { PileDialog } from './hud/pile-dialog';
import { SideColumn } from './hud/side-column';
import { decide, useMyPrompt } from './presenter';
import { CardScene } from './scene/card-scene';
import { useShown } from './stage';
import './hud/column.css';
import './hud/prompt.css';
import './hud/cards.css';

const NO_SCENE = 'This browser cannot draw the table, as it has no WebGL. You can still play from the list of cards.';

const untried = (view: CardView) => view;

/** Hands each question that this screen may answer to the focus. */
function useQuestions(game: CardGame, view: CardView): void {
  const prompt = useMyPrompt();
  const asked = prompt && view;
  useEffect(() => ask(prompt && asked && game.questionOf(asked, prompt, decide)), [game, asked, prompt]);
}

/** The card table with all its panels. A page may put its own banner in place of the game's. */
export function CardScreen({ game, banner, guide }: { game: CardGame; banner?: ReactNode; guide?: ReactNode }) {
  const { useTried = untried, Situation, Stops } = game;
  const view = useTried(useShown());
  const index = useMemo(() => game.indexOf(view), [game, view]);
  const zones = useMemo(() => game.zonesOf(view), [game, view]);
  const dialogs = useMemo(() => {
    const help = ({ onClose }: { onClose(): void }) => <CardHelp bindings={bindingsFor(game)} onClose={onClose} />;
    return { settings: SettingsDialog, help, stops: Stops };
  }, [game, Stops]);
  useQuestions(game, view);

  useEffect(() => {
    const stop = listenToKeys(() => openDialog('help'), bindingsFor(game));
    return () => {
      stop();
      useCardFocus.setState(NO_CARD_FOCUS);
    };
  }, [game]);

  const situation = (
    <>
      <Situation view={view} />
      <ManualText copy={view.prompt?.about} />
    </>
  );
  return (
    <TableFrame game={game.id} presenter={game.presenter} title={GAME_NAMES[game.id]} dialogs={dialogs}>
      <CardIndexContext value={index}>
        <CardTopBar game={game} view={view} />
        {guide}
        <main className="card-screen">
          <div className="board">
            <Boundary fallback={<Failure message={NO_SCENE} />}>
              <CardScene laying={game.laying} view={view} />
            </Boundary>
            <Enlarged />
          </div>
          <SideColumn
            turn={<PhaseTrack view={view} phases={game.phasesOf(view)} />}
            situation={situation}
            zones={zones}
          >
            {banner ?? <CardBanner game={game} view={view} />}
          </SideColumn>
        </main>
        <PileDialog zones={zones} />
        {!banner && <CardResult game={game} view={view} />}
      </CardIndexContext>
    </TableFrame>
  );
}
