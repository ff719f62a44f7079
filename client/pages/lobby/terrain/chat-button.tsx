import { MessageSquareText } from 'lucide-react';
import { useState } from 'react';
import { useSession } from '../../../session/session';
import { Chat } from '../../../session/hud/chat';

export function ChatButton() {
  const lines = useSession(({ chat }) => chat.length);
  const [closedAt, setClosedAt] = useState<number | null>(lines);
  return (
    <div className="terrain-chat">
      <button aria-expanded={closedAt === null} onClick={() => setClosedAt(closedAt === null ? lines : null)}>
        <MessageSquareText size={16} /> Chat
        {closedAt !== null && lines > closedAt && <strong className="warning">{lines - closedAt}</strong>}
      </button>
      {closedAt === null && (
        <section className="card" aria-label="Table talk">
          <Chat />
        </section>
      )}
    </div>
  );
}
