import { ChevronDown, ChevronUp, CircleCheck, OctagonX, TriangleAlert } from 'lucide-react';
import { useEffect, useState } from 'react';
import { counted } from '#shared/skirmish/figures';
import type { Warning } from '#shared/skirmish/survey/warnings';
import { pointOut } from '../../state';
import type { Findings } from './use-warnings';

function WarningLine({ warning: { text, stopsPlay, at, side } }: { warning: Warning }) {
  const words = (
    <>
      {stopsPlay ? <OctagonX size={16} className="bad" /> : <TriangleAlert size={16} className="warning" />}
      <span>
        {stopsPlay && <strong>Stops play: </strong>}
        {text}
      </span>
    </>
  );
  if (at === undefined && side === undefined) return <p className="editor-warning">{words}</p>;
  const show = () => pointOut({ at, side });
  return (
    <button className="editor-warning" title="Show it on the table" onClick={show} onFocus={show} onMouseEnter={show}>
      {words}
    </button>
  );
}

/** The first warning, under the table. The rest open upwards over it. */
export function WarningBar({ warnings, isCurrent, failed }: Findings) {
  const [isOpen, setOpen] = useState(false);
  const [first] = warnings;
  useEffect(() => pointOut(null), [warnings]);
  const Chevron = isOpen ? ChevronDown : ChevronUp;
  const calm = isCurrent ? 'No warnings' : 'Checking the table…';
  return (
    <section className="editor-warnings" aria-label="Warnings" aria-busy={!isCurrent}>
      <output className="for-readers">{first && counted(warnings.length, 'warning')}</output>
      {first ? (
        <>
          <WarningLine warning={first} />
          <button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {counted(warnings.length, 'warning')} <Chevron size={16} />
          </button>
        </>
      ) : (
        <p className="editor-warning quiet">
          {isCurrent && !failed && <CircleCheck size={16} className="good" />}
          {failed ? 'The table could not be checked. The next edit tries again.' : calm}
        </p>
      )}
      {first && isOpen && (
        <ul>
          {warnings.map((warning, index) => (
            <li key={index}>
              <WarningLine warning={warning} />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
