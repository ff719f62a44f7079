import { bearing, distance } from '#shared/geometry/measure';
import type { Unit } from '#shared/skirmish/battle';
import { meleeReach } from '#shared/skirmish/melee/range';
import { currentMove } from '#shared/skirmish/movement/allowance';
import { isAirborne, posed } from '#shared/skirmish/units';
import type { Deed } from '../greedy/deed';
import { exchangeOf } from '../greedy/duel';
import { type Step, stepTo } from '../greedy/footwork';
import type { Mind } from '../greedy/mind';
import { harmOfBlow } from './harm';
import { CHANCE } from './threat';

/** The Charges that a first Move opens, which is how a unit gets round to a flank. */
export function chargesAfter(mind: Mind, unit: Unit, moved: Unit): Step[] {
  const { battle } = mind.judge;
  if (isAirborne(moved) || moved.pose === unit.pose) return [];
  return mind.enemies
    .filter(
      (enemy) => distance(moved.pose, enemy.pose) <= currentMove(battle, moved) + meleeReach(battle, moved, enemy),
    )
    .flatMap((enemy) => stepTo(mind, moved, 'move', enemy.pose))
    .filter(({ plan }) => plan.charges.length > 0);
}

/** A charger ends facing its foe, need not fear one that it destroys, and may catch one that falls back. */
export function followThrough(
  { judge: { battle } }: Mind,
  unit: Unit,
  course: Deed,
  fearOf: (after: Unit, foe: Unit) => number,
): Deed {
  const foe = course.foe ?? course.sequel?.foe;
  if (!foe) return course;
  const { pose } = course.after;
  const after = posed(course.after, { ...pose, facing: bearing(pose, foe.pose) });
  const { kill } = exchangeOf(battle, after, foe, 'front', harmOfBlow);
  const hasActionOver = course.speed === 'fast' && !course.sequel && unit.turn.actionsLeft > 1;
  const mayCatch = hasActionOver && currentMove(battle, unit) >= currentMove(battle, foe);
  const again = mayCatch ? Math.max(0, course.gain) * (1 - kill) * CHANCE.secondCharge : 0;
  return { ...course, after, gain: course.gain + kill * fearOf(after, foe) + again };
}
