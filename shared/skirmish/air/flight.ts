import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import { angleBetween, bearing, distance, type Point, snapFacing } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import { degrees } from '../figures';
import { anySays } from '../hooks/ask';
import { boostAllowance, moveAllowance } from '../movement/allowance';
import { type Contact, firstCollision, haltWithin } from '../movement/contact';
import { footingAt, whyOffTable } from '../movement/footing';
import { type MovePlan, type Pace, planTurn, tooFar } from '../movement/move-plan';
import { crossings } from '../movement/passage';
import { degreesOff, HALF_ARC, withinDegrees } from '../sight/arc';
import { isAirborne, nameOf, othersThan } from '../units';
import { flightHeight, wouldHit } from './heights';

const whyGrounded = (battle: Battle, unit: Unit) =>
  unit.altitude === 'landed' ? refuse(`${nameOf(battle, unit)} has landed, and must take off first.`) : undefined;

/** air.forward, air.vtol: of aircraft, only one that hovers turns on the spot. */
export function whyCannotPivot(battle: Battle, unit: Unit): Refusal | undefined {
  if (!isAirborne(unit) || anySays(battle, unit, 'hovers', {})) return whyGrounded(battle, unit);
  return refuse(`${nameOf(battle, unit)} is flying, so it turns only as it moves.`);
}

/** air.rotate: what it turns before and after flying must together keep within its arc. */
export function whyNotForward(unit: Unit, to: Point, lateTurn = 0): Refusal | undefined {
  if (withinDegrees(unit.pose, to, HALF_ARC - lateTurn)) return undefined;
  return refuse(
    `That is a turn of ${degrees(degreesOff(unit.pose, to) + lateTurn)}; an aircraft turns ${HALF_ARC}° at most.`,
  );
}

const collisionInFlight = (battle: Battle, unit: Unit, to: Point): Contact | undefined =>
  firstCollision(
    battle,
    unit,
    to,
    othersThan(battle, unit).filter((other) => wouldHit(battle, unit, other)),
    crossings(battle, unit, to),
  );

/** A straight flight, facing the way flown, and cut short by whatever it hits. */
export function flyTo(
  battle: Battle,
  unit: Unit,
  goal: Point,
): Pick<MovePlan, 'to' | 'distance' | 'collision'> | Refusal {
  const heading = bearing(unit.pose, goal);
  const collision = collisionInFlight(battle, unit, goal);
  const objection = collision ? whyOffTable(battle, unit, goal) : footingAt(battle, unit, goal);
  if (isRefusal(objection)) return objection;

  const { x, z } = collision ? haltWithin(battle, unit, heading, collision.after).pose : goal;
  const to = { x, z, y: flightHeight(battle, unit.altitude), facing: snapFacing(heading) };
  return { to, distance: distance(unit.pose, to), collision: collision?.id };
}

/** air.low-boost */
export const whyCannotFly = (battle: Battle, unit: Unit, pace: Pace): Refusal | undefined =>
  pace === 'boost' && unit.altitude === 'low'
    ? refuse('An aircraft can Boost only at High Altitude.')
    : whyGrounded(battle, unit);

export function planFlight(
  battle: Battle,
  unit: Unit,
  pace: Pace,
  goal: Point,
  endFacing?: number,
): MovePlan | Refusal {
  const grounded = whyCannotFly(battle, unit, pace);
  if (grounded) return grounded;

  const heading = bearing(unit.pose, goal);
  const lateTurn = endFacing === undefined ? 0 : angleBetween(heading, endFacing);
  const turnsSharply = pace !== 'boost' && anySays(battle, unit, 'liftsVertically', {});
  const allowance = pace === 'boost' ? boostAllowance(battle, unit) : moveAllowance(battle, unit, goal, pace, lateTurn);
  const objection = turnsSharply ? undefined : whyNotForward(unit, goal, lateTurn);
  if (!objection && allowance.inches === 0) return planTurn(unit, endFacing ?? heading, allowance.reasons);

  const flight = objection ?? tooFar(pace, distance(unit.pose, goal), allowance) ?? flyTo(battle, unit, goal);
  if (isRefusal(flight)) return flight;
  const facing = pace === 'boost' ? unit.pose.facing : snapFacing(endFacing ?? heading);
  return {
    ...flight,
    gait: pace,
    to: { ...flight.to, facing },
    allowance: allowance.inches,
    reasons: allowance.reasons,
    danger: null,
    charges: [],
  };
}
