import { Lightbulb } from 'lucide-react';
import { lazy, Suspense } from 'react';
import type { Hint } from '#shared/protocol/messages';
import type { Command } from '#shared/skirmish/commands';
import { useMyPrompt } from '../../battle/presenter';
import { askForHint } from '../../session/hints';
import { hasOpponent } from '../../session/motions';
import { useSession } from '../../session/session';

const HintCard = lazy(() => import('./hint-card'));

export function HintButton() {
  const hint = useSession((session) => session.hint);
  const isNoted = useSession(hasOpponent);
  return (
    <button
      title={`What the computer would do, and why (U)${isNoted ? '. The chat will say that you took a hint.' : ''}`}
      aria-keyshortcuts="u"
      disabled={hint !== null}
      onClick={askForHint}
    >
      <Lightbulb size={16} /> {hint === 'awaited' ? 'Thinking…' : 'Hint'}
    </button>
  );
}

export function GivenHint() {
  const hint = useSession((session) => session.hint);
  const isDeciding = useMyPrompt() !== null;
  return <Suspense>{isDeciding && hint && hint !== 'awaited' && <HintCard hint={hint as Hint<Command>} />}</Suspense>;
}
