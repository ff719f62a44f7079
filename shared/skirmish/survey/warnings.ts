import type { ScenarioWithMap } from '../../formats/scenario';
import { draftTerms, type ScenarioContent } from '../setup/agree';
import { freshBattle } from '../setup/muster';
import { coverWarnings } from './cover';
import { reachWarnings } from './reach';
import { roomWarnings } from './room';
import type { Warning } from './warning';

export type { Warning };

/** All that is wrong with a scenario, with what stops play first. Await `loadRays()` before calling it. */
export function warningsFor(scenario: ScenarioWithMap, content: ScenarioContent): Warning[] {
  const { terms, faults } = draftTerms(scenario, content);
  const refusals = faults.map(({ refused, ...place }) => ({ text: refused, stopsPlay: true, ...place }));
  if (!terms) return refusals;
  const battle = freshBattle(terms);
  return [
    ...refusals,
    ...terms.forces.flatMap((_, side) => roomWarnings(battle, side)),
    ...reachWarnings(battle),
    ...coverWarnings(terms),
  ];
}
