import { lazy, Suspense, useState, type FormEvent } from 'react';
import { LONGEST_CHAT } from '#shared/protocol/limits';
import { hasOpponent, isPlaying, standingAt } from '../../motions';
import { refusalIn, tellOrExplain, useSession } from '../../session';
import { replayPath } from '../../../net/replay-link';
import { CopyField } from '../../../ui/copy-field';
import { Dialog } from '../../../ui/dialog';
import { ONE_CLICK } from '../../../ui/one-click';
import { Failure } from '../../../ui/states';
import { submitMotion } from '../motion-form';
import { SeedProof } from '../seed-proof';
import { hasSay } from '../stand-in';

const ComputerSeats = lazy(() => import('./computer-seats'));

function NoteForm() {
  const [text, setText] = useState('');
  const [left, setLeft] = useState(false);
  function leave(event: FormEvent) {
    event.preventDefault();
    if (!tellOrExplain('note', { text })) return;
    setText('');
    setLeft(true);
  }
  return (
    <form className="stack tight" onSubmit={leave}>
      <h3>Leave a note</h3>
      <div className="row">
        <input
          className="grow"
          dir="auto"
          aria-label="Note"
          maxLength={LONGEST_CHAT}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button disabled={!text.trim()}>Leave it</button>
      </div>
      <output className="quiet small">
        {left ? 'Your note is waiting for them.' : 'It waits at the table and in their My tables until it is read.'}
      </output>
    </form>
  );
}

function Endings() {
  const session = useSession();
  const { table, newest, presenter } = session;
  const asks = hasOpponent(session);
  const [ending, setEnding] = useState<'draw' | 'concede' | null>(null);
  const own = table?.seats.flatMap(({ mine }, seat) => (mine && standingAt(session, seat) === 'playing' ? seat : []));
  // On one screen, it is the side that is to decide that gives up.
  const loser = own?.find((seat) => seat === newest?.prompt?.seat) ?? own?.[0];
  if (loser === undefined) return null;
  const goesOn = newest && presenter?.goesOnWithout?.(newest, loser);
  const outcome = (ending === 'concede' && goesOn) || 'It ends the game.';
  return (
    <section className="stack tight" {...ONE_CLICK}>
      <h3>{goesOn ? 'Stop early' : 'End it early'}</h3>
      {ending ? (
        <div className="row">
          <button onClick={() => setEnding(null)}>Keep playing</button>
          <button className="primary" onClick={() => submitMotion({ type: ending })}>
            {ending === 'draw' ? 'Yes, end it as a draw' : `Yes, ${table?.seats[loser]?.side} concedes`}
          </button>
          <span className="quiet small">{outcome} This cannot be taken back.</span>
        </div>
      ) : (
        <div className="row">
          <button onClick={() => (asks ? submitMotion({ type: 'draw' }) : setEnding('draw'))}>
            {asks ? 'Offer a draw' : 'Call it a draw'}
          </button>
          <button onClick={() => setEnding('concede')}>Concede</button>
        </div>
      )}
    </section>
  );
}

export default function MatchDialog({ onClose }: { onClose(): void }) {
  const table = useSession((session) => session.table);
  const playing = useSession(isPlaying);
  const canLeaveNote =
    table?.seats.some(({ mine }) => mine) && table.seats.some(({ mine, computer }) => !mine && !computer);
  const isOver = useSession(({ newest }) => Boolean(newest?.result));
  const refusal = useSession(refusalIn);
  if (!table) return null;
  const path = replayPath(table.id, table.replay);
  return (
    <Dialog title="This match" onClose={onClose}>
      <section className="stack tight">
        <h3>Replay</h3>
        <CopyField label="Anyone with this link can watch what a spectator has seen" value={location.origin + path} />
        <a href={path} target="_blank" rel="noreferrer">
          Open the replay and the match file in a new tab
        </a>
      </section>
      <SeedProof seedHash={table.seedHash} seed={table.seed} />
      <Suspense>{hasSay(table) && !isOver && <ComputerSeats table={table} />}</Suspense>
      {canLeaveNote && <NoteForm />}
      {playing && <Endings />}
      <Failure message={refusal} />
    </Dialog>
  );
}
