import type { Seat } from '#shared/engine/game';
import type { Motion } from '#shared/engine/motions';
import { isMySeat, tellOrExplain, useSession, type Session } from './session';

export const standingAt = ({ newest, presenter }: Session, seat: Seat): string =>
  (newest && presenter?.standingOf?.(newest, seat)) ?? 'playing';

/** Whether this screen holds a seat, and has not conceded it, in a game that is still going. */
export const isPlaying = (session: Session): boolean =>
  !!session.table?.seats.some(({ mine }, seat) => mine && standingAt(session, seat) !== 'conceded') &&
  !session.newest?.result;

/** Whether there is another person whose consent counts. */
export const hasOpponent = (session: Session): boolean =>
  !!session.table?.seats.some(
    ({ mine, computer }, seat) => !mine && !computer && standingAt(session, seat) === 'playing',
  );

export const isAskedOfMe = ({ proposal }: Session): boolean => !!proposal?.waitingFor.some(isMySeat);

/** Resolves to whether the server took it. If not, the notice says why. */
export function makeMotion(motion: Motion): Promise<boolean> {
  const { awaiting, promptId, presenter } = useSession.getState();
  if (awaiting || !tellOrExplain('motion', { promptId, motion })) return Promise.resolve(false);
  // A motion is about the game as it now stands, so that is what must be shown.
  presenter?.director.skip();
  useSession.setState({ awaiting: true, notice: null });
  return new Promise((resolve) => {
    const stop = useSession.subscribe((now, before) => {
      if (now.awaiting) return;
      stop();
      resolve(now.promptId > before.promptId);
    });
  });
}

export function takeBack(): void {
  if (isPlaying(useSession.getState())) void makeMotion({ type: 'take-back' });
}
