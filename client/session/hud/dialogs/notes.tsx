import { useState } from 'react';
import type { Note } from '#shared/protocol/messages';
import { tell, useSession } from '../../session';
import { Dialog } from '../../../ui/dialog';

/** What was left for this player. It comes back at each visit until it has been closed. */
export function NotesDialog() {
  const notes = useSession(({ table }) => table?.notes);
  const [read, setRead] = useState<Note[]>();
  if (!notes?.length || notes === read) return null;
  function close() {
    setRead(notes);
    tell('notes-read', {});
  }
  return (
    <Dialog title="A note for you" onClose={close}>
      {notes.map(({ name, text }, index) => (
        <p key={index} className="notice">
          <strong>
            <bdi>{name}</bdi>:
          </strong>{' '}
          <bdi>{text}</bdi>
        </p>
      ))}
      <button className="primary" onClick={close}>
        Got it
      </button>
    </Dialog>
  );
}
