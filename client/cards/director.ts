import type { DuelEvent } from '#shared/ms-war/play';
import type { DuelView } from '#shared/ms-war/view';
import { directing } from '../session/directing';
import { millisecondsFor } from './scene/ms-war/pacing';
import { showEvent } from './scene/ms-war/show-event';
import { type CardCue, useCardStage } from './stage';

const show = (event: DuelEvent, towards: DuelView, cue: CardCue | null): void =>
  useCardStage.setState(({ shown, log }) => ({
    shown: shown && showEvent(shown, event, towards),
    log: [...log, event],
    cue,
  }));

export const director = directing<DuelEvent, DuelView>({
  millisecondsFor,
  pass: (event, towards) => show(event, towards, null),
  act: (event, duration, towards) => show(event, towards, { event, start: performance.now(), duration }),
  arrive: (shown) => useCardStage.setState({ shown }),
  fallBehind: () => useCardStage.setState({ behind: true }),
  rest: (skipped) =>
    useCardStage.setState(({ jumps }) => ({ cue: null, behind: false, jumps: jumps + Number(skipped) })),
});
