import { bestBy, sum } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import { bearing, distance } from '#shared/geometry/measure';
import { planBombRun } from '#shared/skirmish/air/bombing';
import type { Unit } from '#shared/skirmish/battle';
import { currentMove } from '#shared/skirmish/movement/allowance';
import { record } from '#shared/skirmish/turn/budget';
import { enemiesOf, isAirborne, touchingDistance, withUnit } from '#shared/skirmish/units';
import { hasTag, readyWeapons } from '#shared/skirmish/weapons';
import type { Deed } from './deed';
import { havingFired, havingMoved } from './imagine';
import type { Mind } from './mind';
import { fullWorth } from './worth';

/** Over the middle of a base, or along either side of it, which may spare a friend or take in a second enemy. */
const OFF_CENTRE = [0, -0.8, 0.8];

/** The best run over each enemy in reach, with the load that suits it. */
export function bombRuns({ judge }: Mind, unit: Unit): Deed[] {
  const loads = readyWeapons(judge.battle, unit).filter((weapon) => hasTag(weapon, 'bomb'));
  if (loads.length === 0) return [];
  const battle = withUnit(judge.battle, unit);

  return enemiesOf(battle, unit).flatMap((enemy) => {
    const [away, touching] = [distance(unit.pose, enemy.pose), touchingDistance(battle, unit, enemy)];
    const isInReach = !isAirborne(enemy) && away < currentMove(battle, unit) + touching;
    const load = isInReach && bestBy(loads, (weapon) => judge.bombs(unit, weapon, enemy));
    if (!load) return [];

    const runs = OFF_CENTRE.flatMap((share): Deed[] => {
      const heading = bearing(unit.pose, enemy.pose) + bearing({ x: 0, z: 0 }, { x: touching * share, z: away });
      const command = { type: 'bomb-run', unit: unit.id, weapon: load.id, heading } as const;
      const run = planBombRun(battle, unit, command);
      if (isRefusal(run) || run.attacks.length === 0) return [];
      const after = havingFired(battle, havingMoved(battle, unit, run.flight), run.attacks);
      record(after, 'bombed');
      return [{ command, speed: 'fast', gain: sum(run.attacks.map((plan) => fullWorth(battle, plan))), after }];
    });
    return bestBy(runs, ({ gain }) => gain) ?? [];
  });
}
