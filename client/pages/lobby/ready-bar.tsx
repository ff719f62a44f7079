import { unique } from '#shared/engine/collections';
import type { LobbyInfo } from '#shared/protocol/lobby';
import { SETTINGS } from '#shared/skirmish/setup/settings';
import { refusalIn, useSession } from '../../battle/session';
import { ONE_CLICK } from '../../ui/one-click';
import { listed } from '../../ui/seat-names';
import { Failure } from '../../ui/states';
import { send } from './send';

function statusOf({ seats }: LobbyInfo): string {
  const needs = unique(seats.flatMap((seat) => seat.needs)).map((id) => SETTINGS[id].name);
  if (needs.length > 0)
    return `Nobody can be ready until the owner switches on ${listed(needs)}, or that army is changed.`;
  const awaited = seats
    .filter(({ ready }) => !ready)
    .map(({ mine, name }) => (mine ? 'you' : (name ?? 'a friend to sit down')));
  return `Waiting for ${listed(unique(awaited))}. The match starts when all are ready, and any change asks everyone again.`;
}

export function ReadyBar({ lobby }: { lobby: LobbyInfo }) {
  const { seats, revision } = lobby;
  const refusal = useSession(refusalIn);
  const lost = useSession((session) => session.lost);
  const mine = seats.filter((seat) => seat.mine);
  const isReady = mine.every(({ ready }) => ready);
  return (
    <div className="card stack ready-bar">
      <Failure message={lost ? `Connection lost. ${lost}` : refusal} />
      <div className="row" {...ONE_CLICK}>
        <output className="grow">
          {mine.length === 0 && 'You are watching. '}
          {statusOf(lobby)}
        </output>
        {mine.length > 0 && (
          <button
            className={isReady ? 'big' : 'primary big'}
            disabled={lost !== null || seats.some(({ needs }) => needs.length > 0)}
            onClick={() => send('ready', { ready: !isReady, revision })}
          >
            {isReady ? 'Not ready' : 'Ready'}
          </button>
        )}
      </div>
    </div>
  );
}
