import { useEffect, useState } from 'react';
import { unique } from '#shared/engine/collections';
import { listed } from '#shared/engine/words';
import type { LobbyBasics } from '#shared/protocol/lobby';
import { refusalIn, useSession } from '../../session/session';
import { ONE_CLICK } from '../../ui/one-click';
import { Failure } from '../../ui/states';
import { send } from './send';

const TIME_TO_NOTICE_MS = 1000;

export interface ReadyProps {
  lobby: LobbyBasics;
  /** Why nobody can be ready yet. */
  obstacle?: string | undefined;
  /** A change of this player's own is still on its way. */
  isSaving?: boolean;
}

function statusOf({ seats }: LobbyBasics): string {
  const awaited = seats.flatMap(({ ready, mine, name }) => (ready || name === null ? [] : mine ? 'you' : name));
  const open = seats.filter(({ name }) => name === null).length;
  return [
    open > 0 && `${open === 1 ? 'One seat is' : `${open} seats are`} still open.`,
    awaited.length > 0 && `Waiting for ${listed(unique(awaited))}.`,
    'The match starts when all are ready.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** True for a moment after each change, so that a click already on its way does not agree to it. */
function useJustChanged(revision: number): boolean {
  const [seen, setSeen] = useState(revision);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(revision), TIME_TO_NOTICE_MS);
    return () => clearTimeout(timer);
  }, [revision]);
  return seen !== revision;
}

export function ReadyRow({ lobby, obstacle, isSaving }: ReadyProps) {
  const { seats, revision, lastChange } = lobby;
  const justChanged = useJustChanged(revision);
  const lost = useSession((session) => session.lost);
  const mine = seats.filter((seat) => seat.mine);
  const isReady = mine.every(({ ready }) => ready);
  return (
    <div className="row ready-row" {...ONE_CLICK}>
      <output className="grow">
        {lastChange && !(mine.length > 0 && isReady) && (
          <strong className="warning">
            <bdi>{lastChange}</bdi>{' '}
          </strong>
        )}
        {mine.length === 0 && 'You are watching. '}
        {lost ? 'Reconnecting…' : (obstacle ?? statusOf(lobby))}
      </output>
      {mine.length > 0 && (
        <button
          className={isReady ? 'big' : 'primary big'}
          disabled={justChanged || isSaving || lost !== null || obstacle !== undefined}
          onClick={() => send('ready', { ready: !isReady, revision })}
        >
          {isReady ? 'Not ready' : 'Ready'}
        </button>
      )}
    </div>
  );
}

export function ReadyBar(props: ReadyProps) {
  const refusal = useSession(refusalIn);
  const lost = useSession((session) => session.lost);
  return (
    <div className="card stack ready-bar">
      <Failure message={lost ? `Connection lost. ${lost}` : refusal} />
      <ReadyRow {...props} />
    </div>
  );
}
