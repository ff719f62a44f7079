import { useState } from 'react';
import { counted } from '#shared/skirmish/figures';

/** More lines than this are folded away, and can be searched. */
const FEW = 5;
const FEW_CASES = 3;

interface Finding {
  heading: string;
  cases: string[];
}

/** The importer writes all the cases of one finding as "Heading: a; b; c." */
function findingOf(line: string): Finding {
  const [, heading = '', list = ''] = /^(.*?): (.*)\.$/.exec(line) ?? [];
  const cases = list.split('; ');
  return cases.length > FEW_CASES ? { heading, cases } : { heading: line, cases: [] };
}

function matching(finding: Finding, search: string): Finding[] {
  const matches = (text: string) => text.toLowerCase().includes(search);
  if (matches(finding.heading)) return [finding];
  const cases = finding.cases.filter(matches);
  return cases.length > 0 ? [{ ...finding, cases }] : [];
}

function Line({ finding: { heading, cases }, open }: { finding: Finding; open: boolean }) {
  if (cases.length === 0) return heading;
  return (
    <details open={open}>
      <summary>
        {heading} <span className="quiet">({cases.length})</span>
      </summary>
      <ul>
        {cases.map((each, index) => (
          <li key={index}>{each}</li>
        ))}
      </ul>
    </details>
  );
}

interface FindingsProps {
  lines: string[];
  kind: 'problem' | 'warning' | 'unmatched file';
  of: string;
}

export function Findings({ lines, kind, of }: FindingsProps) {
  const [typed, setTyped] = useState('');
  if (lines.length === 0) return null;
  const search = typed.trim().toLowerCase();
  const found = lines.flatMap((line) => matching(findingOf(line), search));
  return (
    <details open={kind === 'problem' || lines.length <= FEW}>
      <summary className={kind === 'problem' ? 'bad' : 'warning'}>{counted(lines.length, kind)}</summary>
      {lines.length > FEW && (
        <label className="row">
          Search the {kind}s
          <input type="search" value={typed} onChange={({ target }) => setTyped(target.value)} />
        </label>
      )}
      <ul className="report-lines" tabIndex={0} aria-label={`The ${kind}s of ${of}`}>
        {found.map((finding, index) => (
          <li key={index}>
            <Line finding={finding} open={search !== ''} />
          </li>
        ))}
        {found.length === 0 && <li className="quiet">None of them says that.</li>}
      </ul>
    </details>
  );
}
