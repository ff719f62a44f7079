import type { Motion } from '#shared/engine/motions';
import type { Change } from '#shared/skirmish/referee/changes';
import { director } from './director';
import { isMySeat, tellOrExplain, useSession } from './session';

type Session = ReturnType<typeof useSession.getState>;

/** Whether this screen holds a seat, and has not conceded it, in a game that is still going. */
export const isPlaying = ({ table, newest }: Session): boolean =>
  !!table?.seats.some(({ mine }, seat) => mine && newest?.sides[seat]?.standing !== 'conceded') && !newest?.result;

/** Whether there is another person whose consent counts. */
export const hasOpponent = ({ table, newest }: Session): boolean =>
  !!table?.seats.some(({ mine, computer }, seat) => !mine && !computer && newest?.sides[seat]?.standing === 'playing');

export const isAskedOfMe = ({ proposal }: Session): boolean => !!proposal?.waitingFor.some(isMySeat);

/** Resolves to whether the server took it. If not, the notice says why. */
export function makeMotion(motion: Motion): Promise<boolean> {
  const { awaiting, promptId } = useSession.getState();
  if (awaiting || !tellOrExplain('motion', { promptId, motion })) return Promise.resolve(false);
  // A motion is about the game as it now stands, so that is what must be shown.
  director.skip();
  useSession.setState({ awaiting: true, notice: null });
  return new Promise((resolve) => {
    const stop = useSession.subscribe((now, before) => {
      if (now.awaiting) return;
      stop();
      resolve(now.promptId > before.promptId);
    });
  });
}

export const amend = (...changes: Change[]): Promise<boolean> => makeMotion({ type: 'amend', amendment: changes });

export function takeBack(): void {
  if (isPlaying(useSession.getState())) void makeMotion({ type: 'take-back' });
}
