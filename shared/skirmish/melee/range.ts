import { distance, within } from '../../geometry/measure';
import { isInView } from '../../geometry/sight';
import type { Battle, Unit } from '../battle';
import { heightAtScale } from '../scale';
import { standingField } from '../terrain/standing';
import { bodyOf, enemiesOf, touchingDistance } from '../units';

export const RANGE = 6;
export const HEIGHT_GAP = 5;

/** r.melee-range: the distance between centres at which two units fight. */
export function meleeReach(battle: Battle, a: Unit, b: Unit): number {
  const { meleeRange, microScale } = battle.terms.options;
  return Math.max(meleeRange === 'base-contact' || microScale ? 0 : RANGE, touchingDistance(battle, a, b));
}

export function inMeleeRange(battle: Battle, a: Unit, b: Unit): boolean {
  // r.air-melee
  if (a.altitude === 'high' || b.altitude === 'high') return false;
  if (!within(distance(a.pose, b.pose), meleeReach(battle, a, b))) return false;
  if (!within(Math.abs(a.pose.y - b.pose.y), heightAtScale(battle.terms, HEIGHT_GAP))) return false;
  // melee.walls
  const terrain = { pieces: standingField(battle).pieces, others: [] };
  const sees = (looker: Unit, target: Unit) => isInView(bodyOf(battle, looker), bodyOf(battle, target), terrain);
  return sees(a, b) || sees(b, a);
}

export const foesInRange = (battle: Battle, unit: Unit): Unit[] =>
  enemiesOf(battle, unit).filter((enemy) => inMeleeRange(battle, unit, enemy));
