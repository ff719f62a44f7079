import type { Sheet } from '#shared/skirmish/terms';
import { weaponTermsOf } from '../preview/sheet-facts';

/** How to mark the sheets, and what the tags of their weapons mean. */
export function Key({ sheets }: { sheets: Sheet[] }) {
  const terms = new Map(sheets.flatMap(({ weapons }) => weapons.flatMap(weaponTermsOf)));
  return (
    <ul className="paper-key" aria-label="Key">
      <li>
        <b>Boxes.</b> Cross them off from the left. Before play, roll any Health or Mind that the pilot is not given,
        and cross off the boxes above it. A Newtype’s Mind starts lower, as its rule says. Numbers in brackets after a
        part are the rolls that hit it.
      </li>
      {[...terms].toSorted().map(([name, means]) => (
        <li key={name}>
          <b>{name}.</b> {means}
        </li>
      ))}
    </ul>
  );
}
