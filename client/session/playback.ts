import { create } from 'zustand';
import type { Replay } from '#shared/engine/replay';
import type { Presenter } from './presenter';
import { useSettings } from './settings';

interface Playback {
  replay: Replay | null;
  step: number;
  playing: boolean;
}

const NO_PLAYBACK: Playback = { replay: null, step: 0, playing: false };

/** The rest between steps. With no animation, it is all the time there is to take one in. */
const restMs = () => (useSettings.getState().speed === 0 ? 400 : 150);

export const usePlayback = create<Playback>(() => NO_PLAYBACK);
const { getState, setState } = usePlayback;

let presenter: Presenter | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function seek(step: number): void {
  const { replay } = getState();
  const moment = replay?.moments[step];
  if (!replay || !moment) return;
  presenter?.director.cut();
  setState({ step, playing: false });
  presenter?.setStage(moment.view, replay.log.slice(0, moment.logged));
}

/** Acts the next step out, through the same director as live play. */
function advance(): void {
  const { replay, step } = getState();
  const [next, moment] = [replay?.record.steps[step + 1], replay?.moments[step + 1]];
  if (!next || !moment) return setState({ playing: false });
  setState({ step: step + 1 });
  presenter?.director.queue(next.events, moment.view);
}

function keepPlaying(): void {
  clearTimeout(timer);
  if (getState().playing && !presenter?.stage.getState().behind) timer = setTimeout(advance, restMs());
}

/** Moves about in a replay. Where none is open, nothing happens. */
export const playback = {
  /** Returns the function that closes it. */
  open(shownBy: Presenter, replay: Replay, step: number): () => void {
    presenter = shownBy;
    setState({ replay });
    seek(step);
    const stops = [shownBy.stage.subscribe(keepPlaying), usePlayback.subscribe(keepPlaying)];
    return () => {
      setState(NO_PLAYBACK);
      stops.forEach((stop) => stop());
      shownBy.director.cut();
      shownBy.clearStage();
      presenter = undefined;
    };
  },

  seek,

  back: (): void => seek(getState().step - 1),

  forward(): void {
    if (!getState().replay) return;
    setState({ playing: false });
    presenter?.director.skip();
    advance();
  },

  /** Acts out one step, from the table as it stood before. */
  show(step: number): void {
    seek(step - 1);
    advance();
  },

  toggle(): void {
    const { replay, step, playing } = getState();
    if (!playing && step + 1 === replay?.moments.length) seek(0);
    setState({ playing: !playing });
    if (playing) presenter?.director.skip();
  },
};
