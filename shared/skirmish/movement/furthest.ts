import { ahead, bearing, distance, type Point } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import { bodyOf } from '../units';
import { furthestLegal } from './furthest-legal';
import type { MovePlan, Pace } from './move-plan';
import { planMove } from './plan';
import { speedOf } from './speed';

/** The legal Move or Boost that gets nearest to a point along the straight line to it. */
export function furthestMove(battle: Battle, unit: Unit, pace: Pace, towards: Point): MovePlan | undefined {
  const stat = speedOf(battle, unit, pace).inches;
  const slack = battle.terms.options.moveMeasure === 'centre' ? 0 : bodyOf(battle, unit).radius * 2;
  const heading = bearing(unit.pose, towards);
  return furthestLegal(Math.min(stat + slack, distance(unit.pose, towards)), (inches) =>
    planMove(battle, unit, pace, ahead(unit.pose, heading, inches)),
  );
}
