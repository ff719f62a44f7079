import { bestBy } from '../../engine/collections';
import { isRefusal, refuse } from '../../engine/refusal';
import { ahead, bearing, distance, encloses, nearestIn, snapFacing } from '../../geometry/measure';
import { routeLengths } from '../../geometry/routes';
import type { Battle, Unit } from '../battle';
import { removeFromField } from '../damage/departure';
import { moveAllowance } from '../movement/allowance';
import { furthestLegal } from '../movement/furthest-legal';
import type { MovePlan } from '../movement/move-plan';
import { planMove } from '../movement/plan';
import { HEADINGS } from '../movement/room';
import { travel } from '../movement/travel';
import { walkableGrid } from '../movement/walkable';
import { type Play, rollTest } from '../play';
import { forceOf, posed } from '../units';

export const NERVE = 4;
const FIRST_STEP = 0.1;

/** morale.wavering */
export const needsNerve = (unit: Unit): boolean => unit.morale !== 'steady';

export const daresToCharge = (play: Play, unit: Unit): boolean =>
  !needsNerve(unit) ||
  rollTest(play, unit, 'Nerve to Charge', { needs: NERVE, passed: 'it charges', failed: 'the action is lost' });

/** r.rout: a free turn, then the one Move that leaves the shortest way home and reaches no enemy. */
function wayHome(battle: Battle, unit: Unit): MovePlan | undefined {
  const { zone } = forceOf(battle, unit.seat);
  const wayLeft = routeLengths(walkableGrid(battle, unit), (at) => encloses(zone, at));
  const moves = [bearing(unit.pose, nearestIn(zone, unit.pose)), ...HEADINGS].flatMap((heading) => {
    const turned = posed(unit, { ...unit.pose, facing: snapFacing(heading) });
    // No path is allowed more than its first step is.
    const most = moveAllowance(battle, turned, ahead(unit.pose, heading, FIRST_STEP)).inches;
    const move = furthestLegal(most, (inches) => {
      const plan = planMove(battle, turned, 'move', ahead(unit.pose, heading, inches));
      return !isRefusal(plan) && (plan.charges.length > 0 || plan.collision)
        ? refuse('That runs into something.')
        : plan;
    });
    return move ?? [];
  });
  // Where no route exists at all, the straight line decides.
  return bestBy(moves, ({ to }) =>
    encloses(zone, to) ? 0 : -Math.min(wayLeft(to), 1000 + distance(to, nearestIn(zone, to))),
  );
}

/** morale.routed, morale.flee. Says whether the unit may act. */
export function holdsGround(play: Play, unit: Unit): boolean {
  const test = { needs: NERVE, passed: 'it holds its ground', failed: 'it runs for home' };
  if (unit.morale !== 'routed' || rollTest(play, unit, 'Routed', test)) return true;

  const isHome = encloses(forceOf(play.state, unit.seat).zone, unit.pose);
  const move = isHome ? undefined : wayHome(play.state, unit);
  if (move) travel(play, unit, { ...move, gait: 'flee' });
  if (isHome) removeFromField(play, unit, 'fled');
  return false;
}
