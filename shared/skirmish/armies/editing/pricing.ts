import { sum } from '../../../engine/collections';
import { isRefusal } from '../../../engine/refusal';
import type { ArmyUnit } from '../../../formats/army';
import { type Content, sheetFor, swarmsFor } from '../sheet';

/** What a unit adds to an army, with its swarms. Undefined if it names something that its profile does not offer. */
export function pointsWithSwarms(unit: ArmyUnit, content: Content): number | undefined {
  const sheet = sheetFor(unit, content);
  if (isRefusal(sheet)) return undefined;
  const swarms = swarmsFor(unit, 0, content);
  return isRefusal(swarms) ? undefined : sum([sheet, ...swarms].map(({ points }) => points));
}

/** How much dearer the unit is with `on` than with `off`. Undefined if either is not on offer. */
export function priceOfChoice(
  unit: ArmyUnit,
  content: Content,
  on: Partial<ArmyUnit>,
  off: Partial<ArmyUnit>,
): number | undefined {
  const [taken, left] = [on, off].map((choice) => pointsWithSwarms({ ...unit, ...choice }, content));
  return taken === undefined || left === undefined ? undefined : taken - left;
}
