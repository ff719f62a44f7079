import { X } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { counted } from '#shared/skirmish/figures';
import { pathOf, titleOf } from '../files';
import { Summary } from '../summary';
import { useImport, type Report } from './importing';

/** More lines than this are folded away, and can be searched. */
const FEW = 8;

const OUTCOMES = { added: 'Added', replaced: 'Replaced', 'already here': 'Already in the hangar:' };

function Lines({ lines, kind, of }: { lines: string[]; kind: 'problem' | 'warning'; of: string }) {
  const [search, setSearch] = useState('');
  if (lines.length === 0) return null;
  const found = lines.filter((line) => line.toLowerCase().includes(search.trim().toLowerCase()));
  return (
    <details open={lines.length <= FEW}>
      <summary className={kind === 'problem' ? 'bad' : 'warning'}>{counted(lines.length, kind)}</summary>
      {lines.length > FEW && (
        <label className="row">
          Search the {kind}s
          <input type="search" value={search} onChange={({ target }) => setSearch(target.value)} />
          {search && <output className="quiet">{found.length} found</output>}
        </label>
      )}
      <ul className="report-lines" tabIndex={0} aria-label={`The ${kind}s of ${of}`}>
        {found.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </details>
  );
}

function FileReport({ report: { name, arrivals, problems, warnings } }: { report: Report }) {
  return (
    <li className="stack tight">
      <strong dir="auto">{name}</strong>
      {arrivals.length === 0 && <span className="quiet">Nothing was added from this file.</span>}
      {arrivals.map((arrival, index) => (
        <span key={index}>
          {OUTCOMES[arrival.outcome]} <Link href={pathOf(arrival)}>{titleOf(arrival.file)}</Link>
          <span className="quiet"> · </span>
          <Summary file={arrival.file} />
        </span>
      ))}
      <Lines lines={problems} kind="problem" of={name} />
      <Lines lines={warnings} kind="warning" of={name} />
    </li>
  );
}

const focus = (element: HTMLElement | null) => element?.focus();

export function ImportReport() {
  const { busy, reports } = useImport();
  if (busy) return <output className="card">Reading the files…</output>;
  if (reports.length === 0) return null;
  return (
    <section className="import-report card stack" aria-label="Import report">
      <div className="row">
        <h2 ref={focus} tabIndex={-1} className="grow">
          Import report
        </h2>
        <button className="icon" aria-label="Close the report" onClick={() => useImport.setState({ reports: [] })}>
          <X size={16} />
        </button>
      </div>
      <ul className="stack">
        {reports.map((report, index) => (
          <FileReport key={index} report={report} />
        ))}
      </ul>
    </section>
  );
}
