import type { Trial } from '#shared/skirmish/armies/design-trial';

/** What is wrong with a profile, each with its remedy, and what it needs of the table. */
export function Verdict({ trial: { problems, advice, needs } }: { trial: Trial }) {
  return (
    <ul className="stack tight verdict" aria-label="Problems" aria-live="polite">
      {problems.map((problem) => (
        <li key={problem} className="notice bad">
          {problem}
        </li>
      ))}
      {advice.map((sentence) => (
        <li key={sentence} className="notice">
          {sentence}
        </li>
      ))}
      {needs.includes('editWeapons') && (
        <li className="notice">Needs the table setting “Edited weapons”. Agree it before play.</li>
      )}
    </ul>
  );
}
