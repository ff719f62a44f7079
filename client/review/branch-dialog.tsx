import { useState, type FormEvent } from 'react';
import { useLocation } from 'wouter';
import { isBetweenActions } from '#shared/skirmish/prompts';
import type { Replay } from '#shared/skirmish/review/replay';
import { usePlayback } from '../session/playback';
import { api } from '../net/api';
import { playerName, secretInLink } from '../net/identity';
import { Dialog } from '../ui/dialog';
import { PlayedBy, type Who } from '../ui/played-by';
import { Failure } from '../ui/states';
import { useTask } from '../ui/use-task';

/** The server knows all of every moment. A file holds views, which are the whole game only between actions. */
function startingStep({ moments }: Replay, wanted: number, isStored: boolean): number {
  const canStart = moments.map(({ view: { prompt } }) => (isStored ? prompt !== null : isBetweenActions(prompt)));
  const earlier = canStart.lastIndexOf(true, wanted);
  return earlier < 0 ? canStart.indexOf(true) : earlier;
}

export function BranchDialog({ replay, table, onClose }: { replay: Replay; table: string | null; onClose(): void }) {
  const [wanted] = useState(usePlayback.getState().step);
  const step = startingStep(replay, wanted, table !== null);
  const view = replay.moments[step]?.view;
  const [seats, setSeats] = useState(
    replay.record.seats.map((_, seat): Who => (seat === view?.prompt?.seat ? 'me' : 'computer')),
  );
  const { run, busy, error } = useTask();
  const [, go] = useLocation();

  function start(event: FormEvent) {
    event.preventDefault();
    const players = { seats, name: playerName() };
    const open = () =>
      table
        ? api.branch(table, { ...players, step, replay: secretInLink('replay') })
        : api.openPosition({ ...players, view });
    run(async () => go(`/tables/${(await open()).id}`));
  }

  return (
    <Dialog title="Play on from here" onClose={onClose}>
      {view ? (
        <form className="stack" onSubmit={start}>
          <p>
            A new game starts at step {step}, with dice of its own. This match stays as it is.
            {step !== wanted &&
              (table
                ? ' That is the last step at which there was a decision to make.'
                : ' A game from a file can start only between two actions.')}
          </p>
          {replay.record.seats.map(({ side }, seat) => (
            <PlayedBy
              key={seat}
              label={side}
              who={seats[seat] ?? 'me'}
              onChange={(who) => setSeats(seats.with(seat, who))}
            />
          ))}
          <Failure message={error} />
          <button className="primary" disabled={busy}>
            Open the table
          </button>
        </form>
      ) : (
        <p>This match ended before its first turn, so its file holds no moment to start from.</p>
      )}
    </Dialog>
  );
}
