import { isRefusal, refuse, type Refusal } from '../../engine/refusal';
import { ahead, bearing, distance, GRAIN, snapFacing, snapPoint, within } from '../../geometry/measure';
import type { Point, Pose } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import { foesInRange } from '../melee/range';
import type { UnitId } from '../terms';
import { nameOf, posed, sheetOf } from '../units';
import { boostAllowance, moveAllowance, type Allowance } from './allowance';
import { stopForEnemies } from './approach';
import { footingAt } from './footing';
import { terrainInTheWay, unitInTheWay } from './passage';
import { toldApart } from './told-apart';

export type Pace = 'move' | 'boost';

export interface MovePlan {
  gait: Pace | 'turn';
  to: Pose;
  distance: number;
  allowance: number;
  reasons: string[];
  /** The name of the dangerous ground that it ends in. */
  danger: string | null;
  /** The enemies whose close combat range it enters. */
  charges: UnitId[];
}

export const planTurn = (unit: Unit, facing: number, reasons: string[] = []): MovePlan => ({
  gait: 'turn',
  to: { ...unit.pose, facing: snapFacing(facing) },
  distance: 0,
  allowance: 0,
  reasons,
  danger: null,
  charges: [],
});

function tooFar(pace: Pace, travelled: number, allowance: Allowance): Refusal | undefined {
  if (within(travelled, allowance.inches)) return undefined;
  const because = allowance.reasons.length > 0 ? ` (${allowance.reasons.join('; ')})` : '';
  const action = pace === 'move' ? 'Move' : 'Boost';
  const [away, reach] = toldApart(travelled, allowance.inches);
  return refuse(`${away} inches away; this ${action} reaches ${reach}${because}.`);
}

/** A straight Move or Boost towards a point, cut short where it reaches an enemy. */
export function planMove(
  battle: Battle,
  unit: Unit,
  pace: Pace,
  towards: Point,
  allow?: Allowance,
): MovePlan | Refusal {
  if (pace === 'boost' && sheetOf(battle, unit).boost === null) return refuse(`${nameOf(battle, unit)} cannot Boost.`);
  const goal = snapPoint(towards);
  if (distance(unit.pose, goal) < GRAIN * 10) return refuse('It is there already. Pick another spot, or Turn.');

  const heading = bearing(unit.pose, goal);
  const level = stopForEnemies(battle, unit, goal) ?? distance(unit.pose, goal);
  const at = snapPoint(ahead(unit.pose, heading, level));
  const allowance = allow ?? (pace === 'move' ? moveAllowance(battle, unit, at) : boostAllowance(battle, unit));
  if (pace === 'move' && allowance.inches === 0) return planTurn(unit, heading, allowance.reasons);

  const objection = tooFar(pace, level, allowance) ?? (pace === 'move' ? terrainInTheWay(battle, unit, at) : undefined);
  const footing = objection ?? footingAt(battle, unit, at);
  if (isRefusal(footing)) return footing;
  const travelled = pace === 'boost' ? Math.hypot(level, footing.y - unit.pose.y) : level;
  const lateObjection = tooFar(pace, travelled, allowance) ?? unitInTheWay(battle, unit, at);
  if (lateObjection) return lateObjection;

  const to = { ...at, y: footing.y, facing: pace === 'move' ? snapFacing(heading) : unit.pose.facing };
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
