import { isRefusal, type Refusal } from '../../engine/refusal';
import { ahead, bearing, distance, type Point } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import { bodyOf, sheetOf } from '../units';
import { planMove, type MovePlan, type Pace } from './plan';

const STEP = 0.25;
const HALVINGS = 6;

/** The longest legal distance up to `most`. What is legal may have gaps, so it is searched from the far end. */
export function furthestLegal<T>(most: number, attempt: (inches: number) => T | Refusal): T | undefined {
  // Steps fall on quarter inches, as every allowance does.
  for (let [legal, illegal] = [most, most]; legal > 0; [legal, illegal] = [Math.ceil(legal / STEP - 1) * STEP, legal]) {
    let best = attempt(legal);
    if (isRefusal(best)) continue;
    for (let halving = 0; halving < HALVINGS && illegal > legal; halving++) {
      const middle = (legal + illegal) / 2;
      const further = attempt(middle);
      if (isRefusal(further)) illegal = middle;
      else [legal, best] = [middle, further];
    }
    return best;
  }
  return undefined;
}

/** The legal Move or Boost that gets nearest to a point along the straight line to it. */
export function furthestMove(battle: Battle, unit: Unit, pace: Pace, towards: Point): MovePlan | undefined {
  const stat = sheetOf(battle, unit)[pace] ?? 0;
  const slack = battle.terms.options.moveMeasure === 'centre' ? 0 : bodyOf(battle, unit).radius * 2;
  const heading = bearing(unit.pose, towards);
  return furthestLegal(Math.min(stat + slack, distance(unit.pose, towards)), (inches) =>
    planMove(battle, unit, pace, ahead(unit.pose, heading, inches)),
  );
}
