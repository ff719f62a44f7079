import { useState, type FormEvent } from 'react';
import { useLocation } from 'wouter';
import type { GameTypes } from '#shared/engine/game';
import type { Replay } from '#shared/engine/replay';
import type { GameId } from '#shared/protocol/games';
import { api } from '../net/api';
import { playerName, secretInLink } from '../net/identity';
import { chosenLevel } from '../net/level';
import { usePlayback } from '../session/playback';
import { Dialog } from '../ui/dialog';
import { PlayedBy, type Who } from '../ui/played-by';
import { Failure } from '../ui/states';
import { useTask } from '../ui/use-task';

/** The server knows all of every moment. A file holds views, which are the whole game only at some. */
export interface FileStarts<T extends GameTypes> {
  /** Such as "between two actions". */
  when: string;
  at(view: T['view']): boolean;
}

interface BranchProps<T extends GameTypes> {
  replay: Replay<T>;
  table: string | null;
  fileStarts: FileStarts<T>;
  onClose(): void;
}

export function BranchDialog<T extends GameTypes>({ replay, table, fileStarts, onClose }: BranchProps<T>) {
  const [wanted] = useState(usePlayback.getState().step);
  const canStart = replay.moments.map(({ view }) => (table ? view.prompt !== null : fileStarts.at(view)));
  const earlier = canStart.lastIndexOf(true, wanted);
  const step = earlier < 0 ? canStart.indexOf(true) : earlier;
  const view = replay.moments[step]?.view;
  const [seats, setSeats] = useState(
    replay.record.seats.map((_, seat): Who => (seat === view?.prompt?.seat ? 'me' : 'computer')),
  );
  const { run, busy, error } = useTask();
  const [, go] = useLocation();

  function start(event: FormEvent) {
    event.preventDefault();
    const players = { seats, name: playerName(), level: chosenLevel() };
    const open = () =>
      table
        ? api.branch(table, { ...players, step, replay: secretInLink('replay') })
        : api.openPosition({ ...players, game: replay.record.game as GameId, view });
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
                : ` A game from a file can start only ${fileStarts.when}.`)}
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
