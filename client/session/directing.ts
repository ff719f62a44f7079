import { useSettings } from './settings';

/** How one game's events are shown. */
interface Acting<Event, View> {
  /** At the usual speed. */
  millisecondsFor(event: Event): number;
  /** Shows an event at once. `towards` is the view that its command leads to. */
  pass(event: Event, towards: View): void;
  /** Begins to act one out, and may return what is to be done when it ends. */
  act(event: Event, duration: number, towards: View): (() => void) | void;
  /** All of a command's events have been shown. */
  arrive(view: View): void;
  fallBehind(): void;
  /** Nothing is left to play. */
  rest(skipped: boolean): void;
}

export interface Director<Event, View> {
  /** Takes one command's events, and the view that they lead to. */
  queue(events: Event[], view: View): void;
  skip(): void;
  /** Drops all that is still to be played, for a new snapshot or on leaving. */
  cut(): void;
}

/** A longer queue, as when two computers play, is hurried along. */
const PATIENT_SCENES = 20;

/** Plays events in order, moving the shown view towards the newest. */
export function directing<Event, View>(acting: Acting<Event, View>): Director<Event, View> {
  const scenes: { events: Event[]; view: View }[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let finishCue: (() => void) | void;

  function playOn(skipping = false): void {
    clearTimeout(timer);
    finishCue?.();
    timer = finishCue = undefined;
    const { speed } = useSettings.getState();
    const pace = skipping || document.hidden ? 0 : speed * Math.max(1, scenes.length / PATIENT_SCENES);

    for (let scene = scenes[0]; scene; scene = scenes[0]) {
      const event = scene.events.shift();
      const duration = event && pace > 0 ? acting.millisecondsFor(event) / pace : 0;
      if (!event) {
        acting.arrive(scene.view);
        scenes.shift();
      } else if (duration > 0) {
        finishCue = acting.act(event, duration, scene.view);
        timer = setTimeout(playOn, duration);
        return;
      } else acting.pass(event, scene.view);
    }
    acting.rest(pace === 0);
  }

  return {
    queue(events, view) {
      scenes.push({ events: [...events], view });
      acting.fallBehind();
      if (timer === undefined) playOn();
    },
    skip: () => playOn(true),
    cut() {
      clearTimeout(timer);
      timer = finishCue = undefined;
      scenes.length = 0;
    },
  };
}
