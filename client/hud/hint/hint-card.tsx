import { Lightbulb } from 'lucide-react';
import { useEffect } from 'react';
import type { Hint } from '#shared/protocol/messages';
import type { Command } from '#shared/skirmish/commands';
import { decide } from '../../battle/presenter';
import { dropHint } from '../../session/hints';
import { ONE_CLICK } from '../../ui/one-click';
import { tryOut } from './try-out';
import './hint.css';

export default function HintCard({ hint: { command, advice, reasons } }: { hint: Hint<Command> }) {
  useEffect(() => tryOut(command), [command]);
  return (
    <section className="panel stack tight hint-card" aria-label="Hint">
      <h2 className="row tight">
        <Lightbulb size={18} className="warning" /> Hint
      </h2>
      <output className="stack tight">
        <strong>{advice}</strong>
        {reasons.map((reason, index) => (
          <span key={index} className="small">
            {reason}
          </span>
        ))}
      </output>
      <div className="row" {...ONE_CLICK}>
        <button className="primary" title="Take the first step" onClick={() => decide(command)}>
          Do it
        </button>
        <button title="Esc" onClick={dropHint}>
          Dismiss
        </button>
      </div>
    </section>
  );
}
