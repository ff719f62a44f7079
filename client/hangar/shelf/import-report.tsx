import { X } from 'lucide-react';
import { Link } from 'wouter';
import { pathOf, titleOf } from '../files';
import { Summary } from '../summary';
import { Findings } from './findings';
import { useImport, type Report } from './importing';

const OUTCOMES = { added: 'Added', replaced: 'Replaced', 'already here': 'Already in the hangar:' };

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
      <Findings lines={problems} kind="problem" of={name} />
      <Findings lines={warnings} kind="warning" of={name} />
    </li>
  );
}

const focus = (element: HTMLElement | null) => element?.focus();

export function ImportReport() {
  const { busy, sending, reports } = useImport();
  if (sending) {
    const { name, place, count, sent, skip } = sending;
    return (
      <div className="card row">
        <label className="field grow">
          <span>
            Uploading the models and pictures of <bdi>{name}</bdi>: {place} of {count}
          </span>
          <progress max={count} value={place - 1 + sent} />
        </label>
        <button onClick={skip}>Skip the rest</button>
      </div>
    );
  }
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
