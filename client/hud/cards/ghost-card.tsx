import { RotateCcw, RotateCw } from 'lucide-react';
import type { GhostAdvice } from '../../battle/advisor/ghost';
import { focus, NO_GHOST } from '../../battle/focus';
import { confirmGhost, turnGhost } from '../../battle/intents';
import { useMyPrompt } from '../../battle/session';
import { IconButton } from '../icon-button';

export function GhostCard({ ghost }: { ghost: GhostAdvice }) {
  const { verb, figures, reasons, warnings, outlook, limit, refused, illegal, command } = ghost;
  const deciding = useMyPrompt() !== null || command.type === 'place';
  const objection = illegal || deciding ? refused : 'Only trying it out.';
  return (
    <section className="panel row ghost-card" aria-label="Ghost">
      <output className="grow">
        <p>
          <strong>{verb}</strong> {figures}
        </p>
        {reasons.length > 0 && <p className="small">{reasons.join(' · ')}</p>}
        {limit && <p className="small quiet">Stopped short. {limit}</p>}
        {warnings.map((warning) => (
          <p key={warning} className="warning">
            {warning}
          </p>
        ))}
        {outlook.map((line, index) => (
          <p key={index} className="small">
            {line}
          </p>
        ))}
        {objection && <p className={illegal ? 'bad' : 'small warning'}>{objection}</p>}
      </output>
      {['deploy', 'turn', 'place'].includes(command.type) && (
        <>
          <IconButton icon={RotateCcw} label="Turn left" hotkey="Q" onClick={() => turnGhost(15)} />
          <IconButton icon={RotateCw} label="Turn right" hotkey="E" onClick={() => turnGhost(-15)} />
        </>
      )}
      {deciding && (
        <button className="primary" title="Enter" disabled={refused !== null} onClick={confirmGhost}>
          Confirm {verb}
        </button>
      )}
      <button title="Esc" onClick={() => focus({ ...NO_GHOST, gait: 'move' })}>
        Cancel
      </button>
    </section>
  );
}
