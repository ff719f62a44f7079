import type { Battle, Unit } from '#shared/skirmish/battle';
import { typeOf } from '#shared/skirmish/types/all';
import { isInPlay } from '#shared/skirmish/units';

const FEWEST_FIELDED = 2;

/** A side with nothing on the field has lost, so at least half of it stays there, and never a lone unit. */
export function canSpare(battle: Battle, unit: Unit): boolean {
  const force = battle.units.filter((each) => each.seat === unit.seat && isInPlay(each) && typeOf(battle, each).crewed);
  const staying = force.filter(({ id, status }) => id !== unit.id && status !== 'reserve' && status !== 'aboard');
  return staying.length >= Math.max(FEWEST_FIELDED, force.length / 2);
}
