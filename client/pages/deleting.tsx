import { LogOut, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { listed } from '#shared/engine/words';
import type { TableSummary } from '#shared/protocol/responses';
import { api } from '../net/api';
import { forgetEverything } from '../net/remembered';
import { Dialog } from '../ui/dialog';
import { Failure } from '../ui/states';
import { useTask } from '../ui/use-task';

interface ConfirmProps {
  title: ReactNode;
  action: string;
  onConfirm(): Promise<void>;
  onClose(): void;
  children: ReactNode;
}

function Confirm({ title, action, onConfirm, onClose, children }: ConfirmProps) {
  const { busy, error, run } = useTask();
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <Failure message={error} />
      <div className="row">
        <button className="primary" disabled={busy} onClick={() => run(onConfirm)}>
          {action}
        </button>
        <button onClick={onClose}>Cancel</button>
      </div>
    </Dialog>
  );
}

function Loss({ table: { game, seats, isOwner, result } }: { table: TableSummary }) {
  const others = listed(seats.flatMap(({ name, mine, computer }) => (name && !mine && !computer ? [name] : [])));
  if (!isOwner)
    return (
      <p>
        Your seat is freed, and your name and chat are taken off the table. The match stays for the others
        {!result && ', and its owner can invite someone else to take your place'}.
      </p>
    );
  return (
    <p>
      Its {game === 'campaign' ? 'war, battles' : 'match, replay'} and chat are deleted
      {others && (
        <>
          , for <bdi>{others}</bdi> too
        </>
      )}
      . This cannot be undone.
    </p>
  );
}

/** Its owner deletes a table, and anyone else leaves it. */
export function GiveUpTable({ table, onGone }: { table: TableSummary; onGone(): void }) {
  const [isAsking, setAsking] = useState(false);
  const verb = table.isOwner ? 'Delete' : 'Leave';
  return (
    <>
      <button aria-label={`${verb} ${table.title}`} onClick={() => setAsking(true)}>
        {table.isOwner ? <Trash2 size={16} /> : <LogOut size={16} />} {verb}
      </button>
      {isAsking && (
        <Confirm
          title={
            <>
              {verb} <bdi>{table.title}</bdi>?
            </>
          }
          action={`${verb} the table`}
          onConfirm={() => api.giveUp(table.id).then(onGone)}
          onClose={() => setAsking(false)}
        >
          <Loss table={table} />
        </Confirm>
      )}
    </>
  );
}

async function deleteEverything(): Promise<void> {
  await api.forgetMe();
  forgetEverything();
  location.assign('/tables?deleted');
}

export function DeleteEverything() {
  const [isAsking, setAsking] = useState(false);
  if (location.search === '?deleted')
    return <output className="notice">All that this server kept of yours is deleted.</output>;
  return (
    <details className="card">
      <summary>Delete my data</summary>
      <div className="stack">
        <p className="quiet">
          This server keeps your tables, your chat, your hangar and your uploads. You can export your hangar, and save a
          replay as a match file, before you delete them.
        </p>
        <div className="row">
          <button onClick={() => setAsking(true)}>Delete everything of mine</button>
        </div>
      </div>
      {isAsking && (
        <Confirm
          title="Delete everything of yours?"
          action="Delete it all"
          onConfirm={deleteEverything}
          onClose={() => setAsking(false)}
        >
          <p>
            The tables that you own are deleted, for their other players too, and you leave the rest. Your chat, armies,
            maps, decks and uploads go as well, but for copies that other players are using. This cannot be undone.
          </p>
        </Confirm>
      )}
    </details>
  );
}
