import type { Battle, Unit } from '#shared/skirmish/battle';
import { RETRIEVAL } from '#shared/skirmish/funnels/manoeuvres';
import { parentOf, swarmsOf } from '#shared/skirmish/funnels/swarms';
import { groupOf } from '#shared/skirmish/morale/groups';
import { distanceAtScale } from '#shared/skirmish/scale';
import { isFielded, sheetOf } from '#shared/skirmish/units';
import { INK, sideColour } from '../palette';
import { together, type Drawing } from './drawing';
import { baseRing, ringRound } from './rings';
import { rangeLine } from './sight';

function launcherRings(battle: Battle, parent: Unit, isSelected: boolean): Drawing {
  const { launcher } = sheetOf(battle, parent);
  if (!launcher || !isFielded(parent)) return {};
  const [swarms, gap] = [swarmsOf(battle, parent), distanceAtScale(battle.terms, RETRIEVAL)];
  const launch = { gap: launcher.range, text: `Launch ${launcher.range}″`, colour: INK.good, aside: 40 };
  return together([
    isSelected && swarms.some(({ status }) => status === 'aboard') && ringRound(battle, parent, launch),
    swarms.some(isFielded) &&
      ringRound(battle, parent, { gap, text: `Return within ${gap}″`, colour: INK.good, aside: -135 }),
  ]);
}

/** Those that belong with a unit: its platoon or squadron, its swarms, or the launcher that it came from. */
export function companyDrawing(battle: Battle, unit: Unit): Drawing {
  const parent = parentOf(battle, unit);
  const colour = sideColour(unit.seat);
  const others = [...groupOf(battle, unit), ...swarmsOf(battle, unit), ...(parent ? [parent] : [])].filter(
    (other) => other.id !== unit.id && isFielded(other),
  );
  return together([
    ...others.flatMap((other) => [
      baseRing(battle, other, colour),
      rangeLine(battle, unit, other, { colour, dashed: true }, null),
    ]),
    launcherRings(battle, parent ?? unit, !parent),
  ]);
}
