import type { BattleEvent, RollEvent } from '#shared/skirmish/events';
import type { BattleView } from '#shared/skirmish/prompts';
import { directing } from '../session/directing';
import { endsInSuspense, millisecondsFor } from './pacing';
import { showEvent } from './show-event';
import { shownBattle, useStage } from './stage';

const TRAY_ROLLS = 4;
const TRAY_MS = 5000;

let trayTimer: ReturnType<typeof setTimeout> | undefined;

function trayAfter(tray: RollEvent[], event: BattleEvent): RollEvent[] {
  // The roll that began it all stays.
  if (event.type === 'roll') return [...tray, event].toSpliced(1, Number(tray.length >= TRAY_ROLLS));
  // Split Shots are one roll, however many targets share it.
  if (event.type === 'attack') return event.plan.share?.diceBefore ? tray : [];
  const isNewAffair = event.type === 'moved' && ['move', 'boost', 'flank', 'bomb-run'].includes(event.gait);
  return isNewAffair || event.type === 'placed' || event.type === 'taken-back' ? [] : tray;
}

function reveal(event: BattleEvent): void {
  useStage.setState(({ shown, log }) => ({ shown: shown && showEvent(shown, event), log: [...log, event] }));
}

const playing = directing<BattleEvent, BattleView>({
  millisecondsFor: (event) => millisecondsFor(shownBattle(), event),

  pass(event) {
    reveal(event);
    useStage.setState(({ tray }) => ({ tray: trayAfter(tray, event) }));
  },

  act(event, duration) {
    const inSuspense = endsInSuspense(event);
    if (!inSuspense) reveal(event);
    useStage.setState(({ tray }) => ({
      cue: { event, start: performance.now(), duration },
      tray: trayAfter(tray, event),
    }));
    return () => inSuspense && reveal(event);
  },

  arrive: (shown) => useStage.setState({ shown }),

  fallBehind() {
    clearTimeout(trayTimer);
    useStage.setState({ behind: true });
  },

  rest() {
    clearTimeout(trayTimer);
    useStage.setState(({ shown }) => ({ rested: shown, cue: null, behind: false }));
    // The dice stay for as long as a choice hangs on them.
    if (shownBattle().prompt?.kind !== 'choice') trayTimer = setTimeout(() => useStage.setState({ tray: [] }), TRAY_MS);
  },
});

export const director = {
  ...playing,
  cut(): void {
    clearTimeout(trayTimer);
    playing.cut();
  },
};
