import type { BattleEvent, RollEvent } from '#shared/skirmish/events';
import type { BattleView } from '#shared/skirmish/prompts';
import { endsInSuspense, millisecondsFor } from './pacing';
import { useSettings } from './settings';
import { showEvent } from './show-event';
import { shownBattle, useStage } from './stage';

/** One command's events, and the view that they lead to. */
interface Scene {
  events: BattleEvent[];
  view: BattleView;
}

/** A longer queue, as when two computers play, is hurried along. */
const PATIENT_SCENES = 20;

const TRAY_ROLLS = 4;
const TRAY_MS = 5000;

const scenes: Scene[] = [];
let trayTimer: ReturnType<typeof setTimeout> | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let finishCue: (() => void) | undefined;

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

function act(event: BattleEvent, duration: number): void {
  const inSuspense = endsInSuspense(event);
  if (!inSuspense) reveal(event);
  useStage.setState(({ tray }) => ({
    cue: { event, start: performance.now(), duration },
    tray: trayAfter(tray, event),
  }));
  finishCue = () => inSuspense && reveal(event);
  timer = setTimeout(playOn, duration);
}

function playOn(skipping = false): void {
  clearTimeout(timer);
  clearTimeout(trayTimer);
  finishCue?.();
  timer = finishCue = undefined;
  const { speed } = useSettings.getState();
  const pace = skipping || document.hidden ? 0 : speed * Math.max(1, scenes.length / PATIENT_SCENES);

  for (let scene = scenes[0]; scene; scene = scenes[0]) {
    const event = scene.events.shift();
    if (!event) {
      useStage.setState({ shown: scene.view });
      scenes.shift();
    } else if (pace > 0 && millisecondsFor(shownBattle(), event) > 0) {
      return act(event, millisecondsFor(shownBattle(), event) / pace);
    } else {
      reveal(event);
      useStage.setState(({ tray }) => ({ tray: trayAfter(tray, event) }));
    }
  }
  useStage.setState(({ shown }) => ({ rested: shown, cue: null, behind: false }));
  // The dice stay for as long as a choice hangs on them.
  if (shownBattle().prompt?.kind !== 'choice') trayTimer = setTimeout(() => useStage.setState({ tray: [] }), TRAY_MS);
}

/** Plays events in order, moving the shown view towards the newest. */
export const director = {
  queue(events: BattleEvent[], view: BattleView): void {
    scenes.push({ events: [...events], view });
    useStage.setState({ behind: true });
    if (timer === undefined) playOn();
  },

  skip: (): void => playOn(true),

  /** Drops all that is still to be played, for a new snapshot or on leaving. */
  cut(): void {
    clearTimeout(timer);
    clearTimeout(trayTimer);
    timer = finishCue = undefined;
    scenes.length = 0;
  },
};
