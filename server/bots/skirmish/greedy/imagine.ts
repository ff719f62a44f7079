import type { Battle, Unit } from '#shared/skirmish/battle';
import type { Play } from '#shared/skirmish/play';
import { withUnit } from '#shared/skirmish/units';

/** What an action leaves of its own unit: the real rule is run on a copy, with no dice and nobody listening. */
export function rehearse(battle: Battle, unit: Unit, take: (play: Play, double: Unit) => void): Unit {
  const double = { ...unit, ammunition: { ...unit.ammunition }, turn: { ...unit.turn } };
  const state = { ...withUnit(battle, double), moraleDue: [], stack: [] };
  take({ state, dice: { roll: () => [] }, emit: () => undefined, call: () => undefined }, double);
  return double;
}
