import { isRefusal } from '../../engine/refusal';
import { ahead, bearing, type Point, snapPoint } from '../../geometry/measure';
import { stretchNear } from '../../geometry/sweep';
import type { Battle, Unit } from '../battle';
import { inMeleeRange, meleeReach } from '../melee/range';
import { enemiesOf, posed } from '../units';
import { footingAt, levelAt } from './footing';

/** Where a wall hides the enemy or there is no room to stand, the path is tried again this much further on. */
const STEP = 0.25;

function stopFor(battle: Battle, unit: Unit, to: Point, enemy: Unit): number | null {
  const stretch = stretchNear({ from: unit.pose, to }, enemy.pose, meleeReach(battle, unit, enemy));
  if (!stretch || inMeleeRange(battle, unit, enemy)) return null;

  let firstInRange: number | null = null;
  for (let tried = stretch.enters; tried < stretch.leaves + STEP; tried += STEP) {
    const inches = Math.min(tried, stretch.leaves);
    const at = snapPoint(ahead(unit.pose, bearing(unit.pose, to), inches));
    const there = posed(unit, { ...at, y: levelAt(battle, unit, at), facing: unit.pose.facing });
    if (!inMeleeRange(battle, there, enemy)) continue;
    if (!isRefusal(footingAt(battle, unit, at))) return inches;
    firstInRange ??= inches;
  }
  return firstInRange;
}

/** r.charge: how far a unit gets before an enemy's close combat range stops it, or null if none does. */
export function stopForEnemies(battle: Battle, unit: Unit, to: Point): number | null {
  const stops = enemiesOf(battle, unit).flatMap((enemy) => stopFor(battle, unit, to, enemy) ?? []);
  return stops.length > 0 ? Math.min(...stops) : null;
}
