import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import { ahead, bearing, distance, GRAIN, type Point, snapFacing, snapPoint } from '../../geometry/measure';
import { planFlight } from '../air/flight';
import type { Battle, Unit } from '../battle';
import { foesInRange } from '../melee/range';
import { nameOf, posed, sheetOf } from '../units';
import { type Allowance, boostAllowance, moveAllowance } from './allowance';
import { stopForEnemies } from './approach';
import { footingAt } from './footing';
import { type MovePlan, type Pace, planTurn, tooFar } from './move-plan';
import { terrainInTheWay, unitInTheWay } from './passage';

/** A straight Move, Boost or run at Flank Speed towards a point, cut short where it reaches an enemy. */
export function planMove(
  battle: Battle,
  unit: Unit,
  pace: Pace,
  towards: Point,
  allow?: Allowance,
): MovePlan | Refusal {
  if (sheetOf(battle, unit)[pace] === null)
    return refuse(`${nameOf(battle, unit)} ${pace === 'boost' ? 'cannot Boost' : 'has no Flank Speed'}.`);
  const goal = snapPoint(towards);
  if (distance(unit.pose, goal) < GRAIN * 10) return refuse('It is there already. Pick another spot, or Turn.');

  if (unit.altitude !== null) return planFlight(battle, unit, pace, goal);

  const heading = bearing(unit.pose, goal);
  const level = stopForEnemies(battle, unit, goal) ?? distance(unit.pose, goal);
  const at = snapPoint(ahead(unit.pose, heading, level));
  const allowance = allow ?? (pace === 'boost' ? boostAllowance(battle, unit) : moveAllowance(battle, unit, at, pace));
  if (pace !== 'boost' && allowance.inches === 0) return planTurn(unit, heading, allowance.reasons);

  const objection =
    tooFar(pace, level, allowance) ?? (pace === 'boost' ? undefined : terrainInTheWay(battle, unit, at));
  const footing = objection ?? footingAt(battle, unit, at);
  if (isRefusal(footing)) return footing;
  const travelled = pace === 'boost' ? Math.hypot(level, footing.y - unit.pose.y) : level;
  const lateObjection = tooFar(pace, travelled, allowance) ?? unitInTheWay(battle, unit, at);
  if (lateObjection) return lateObjection;

  const to = { ...at, y: footing.y, facing: pace === 'boost' ? unit.pose.facing : snapFacing(heading) };
  const engaged = foesInRange(battle, unit).map(({ id }) => id);
  return {
    gait: pace,
    to,
    distance: travelled,
    allowance: allowance.inches,
    reasons: allowance.reasons,
    danger: footing.danger?.name ?? null,
    charges: foesInRange(battle, posed(unit, to)).flatMap(({ id }) => (engaged.includes(id) ? [] : [id])),
  };
}
