import { useEffect, useState } from 'react';
import { unique } from '#shared/engine/collections';
import type { LobbyInfo } from '#shared/protocol/lobby';
import { listed } from '#shared/skirmish/figures';
import { SETTINGS } from '#shared/skirmish/setup/settings';
import { refusalIn, useSession } from '../../session/session';
import { ONE_CLICK } from '../../ui/one-click';
import { Failure } from '../../ui/states';
import { send } from './send';
import { useSharedTerrain } from './terrain/shared-terrain';

const TIME_TO_NOTICE_MS = 1000;

function statusOf({ seats }: LobbyInfo): string {
  const needs = unique(seats.flatMap((seat) => seat.needs)).map((id) => SETTINGS[id].name);
  if (needs.length > 0)
    return `Nobody can be ready until the owner switches on ${listed(needs)}, or that army is changed.`;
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

export function ReadyRow({ lobby }: { lobby: LobbyInfo }) {
  const { seats, revision, lastChange } = lobby;
  const justChanged = useJustChanged(revision);
  const isSaving = useSharedTerrain(({ pending }) => pending.length > 0);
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
        {lost ? 'Reconnecting…' : statusOf(lobby)}
      </output>
      {mine.length > 0 && (
        <button
          className={isReady ? 'big' : 'primary big'}
          disabled={justChanged || isSaving || lost !== null || seats.some(({ needs }) => needs.length > 0)}
          onClick={() => send('ready', { ready: !isReady, revision })}
        >
          {isReady ? 'Not ready' : 'Ready'}
        </button>
      )}
    </div>
  );
}

export function ReadyBar({ lobby }: { lobby: LobbyInfo }) {
  const refusal = useSession(refusalIn);
  const lost = useSession((session) => session.lost);
  return (
    <div className="card stack ready-bar">
      <Failure message={lost ? `Connection lost. ${lost}` : refusal} />
      <ReadyRow lobby={lobby} />
    </div>
  );
}
