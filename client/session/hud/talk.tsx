import { MessageSquareText, UnfoldVertical, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useRulesOpening } from '../../reference/opening';
import { useSession } from '../session';
import { Chat } from './chat';
import { IconButton } from '../../ui/icon-button';

/** Narrower than this, the table needs the room more. */
const WIDE_ENOUGH = 1200;
const WIDE_ENOUGH_WITH_RULES = 1600;

/** The game's log, and the chat. */
export function Talk({ children }: { children: ReactNode }) {
  const lines = useSession(({ chat }) => chat.length);
  const atTable = useSession(({ table }) => table !== null);
  const [closedAt, setClosedAt] = useState(innerWidth >= WIDE_ENOUGH ? null : lines);
  const [tall, setTall] = useState(false);
  const isCrowded = useRulesOpening() !== null && innerWidth < WIDE_ENOUGH_WITH_RULES;
  // It folds away for the rules, and comes back when they are shut.
  const [madeWay, setMadeWay] = useState<{ closedAt: number | null } | null>(null);
  if (isCrowded && !madeWay) {
    setMadeWay({ closedAt });
    setClosedAt(closedAt ?? lines);
  } else if (!isCrowded && madeWay) {
    setMadeWay(null);
    if (madeWay.closedAt === null) setClosedAt(null);
  }
  if (closedAt !== null) {
    return (
      <button
        className="icon talk-button"
        aria-label="Show the log and chat"
        title="Log and chat"
        onClick={() => setClosedAt(null)}
      >
        <MessageSquareText size={17} />
        {lines > closedAt && <strong>{lines - closedAt}</strong>}
      </button>
    );
  }
  return (
    <section className="panel talk" aria-label="Log and chat" data-tall={tall}>
      <div className="row tight">
        <h2 className="grow">Log</h2>
        <IconButton icon={UnfoldVertical} label="Tall log" pressed={tall} onClick={() => setTall(!tall)} />
        <IconButton icon={X} label="Hide the log and chat" onClick={() => setClosedAt(lines)} />
      </div>
      {children}
      {atTable && <Chat />}
    </section>
  );
}
