import { Dices } from 'lucide-react';
import { useState } from 'react';
import { useBench } from '../../bench';
import { useEditor } from '../../state';
import { freshSeed, generate } from './generating';

/** The empty state. It gives way as soon as a tool is taken up. */
export function BareTable({ onGenerated }: { onGenerated(): void }) {
  const bench = useBench();
  const isIdle = useEditor(({ tool, suits }) => tool.kind === 'select' && suits.length === 0);
  const [isDismissed, setDismissed] = useState(false);
  if (bench.pieces.length > 0 || !isIdle || isDismissed) return null;
  function roll() {
    generate(bench, freshSeed());
    onGenerated();
  }
  return (
    <div className="editor-bare card stack">
      <p>The table is bare. Let the dice lay it out, or pick pieces yourself.</p>
      <div className="row">
        <button className="primary" onClick={roll}>
          <Dices size={16} /> Generate a table
        </button>
        <button onClick={() => setDismissed(true)}>Start from bare</button>
      </div>
    </div>
  );
}
