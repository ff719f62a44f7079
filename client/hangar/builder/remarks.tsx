import { Info, TriangleAlert } from 'lucide-react';

interface RemarksProps {
  label: string;
  /** What makes the army illegal. */
  problems: string[];
  /** What is only worth knowing. */
  notes?: string[];
}

export function Remarks({ label, problems, notes = [] }: RemarksProps) {
  if (problems.length + notes.length === 0) return null;
  return (
    <ul className="remarks small" aria-label={label}>
      {problems.map((problem) => (
        <li key={problem} className="bad">
          <TriangleAlert size={14} aria-label="Problem:" /> {problem}
        </li>
      ))}
      {notes.map((note) => (
        <li key={note} className="warning">
          <Info size={14} aria-label="Note:" /> {note}
        </li>
      ))}
    </ul>
  );
}
