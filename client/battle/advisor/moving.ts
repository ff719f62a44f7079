import { bestBy } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import { ahead, bearing, distance, GRAIN, type Point, snapFacing, snapPoint } from '#shared/geometry/measure';
import { clearance } from '#shared/geometry/outline';
import { bodyOfPiece } from '#shared/geometry/piece';
import { planFlight } from '#shared/skirmish/air/flight';
import type { Unit } from '#shared/skirmish/battle';
import type { ActionCommand } from '#shared/skirmish/commands';
import { inches } from '#shared/skirmish/figures';
import { furthestMove } from '#shared/skirmish/movement/furthest';
import { furthestLegal } from '#shared/skirmish/movement/furthest-legal';
import { type MovePlan, type Pace, PACE_NAMES, planTurn } from '#shared/skirmish/movement/move-plan';
import { planMove } from '#shared/skirmish/movement/plan';
import { driftAfter } from '#shared/skirmish/movement/travel';
import type { BattleView } from '#shared/skirmish/prompts';
import { withinArc } from '#shared/skirmish/sight/arc';
import { standingField } from '#shared/skirmish/terrain/standing';
import { bodyOf, isAirborne, nameOf, unitOf } from '#shared/skirmish/units';
import { chargeOutlook } from './charge';
import { hazardsOf } from './hazards';
import { offer } from './offer';
import { blankFor, illegalAt, type Sketch } from './sketch';

const NEXT_STEP = 0.1;
const VERBS = { ...PACE_NAMES, turn: 'Turn' };

function following(battle: BattleView, unit: Unit, plan: MovePlan, goal: Point = plan.to, lateFacing?: number): Sketch {
  const { gait, to, distance: used, allowance, reasons, charges, collision } = plan;
  const command: ActionCommand =
    gait === 'turn'
      ? { type: gait, unit: unit.id, facing: to.facing }
      : { type: gait, unit: unit.id, to: snapPoint(goal), ...(lateFacing !== undefined && { facing: lateFacing }) };
  const { refused, speed, risks } = offer(battle, '', command);
  const left = Math.max(0, allowance - used);
  return {
    ...blankFor(unit),
    pose: to,
    drift: driftAfter(battle, unit, plan),
    verb: charges.length > 0 ? 'Charge' : VERBS[gait],
    figures:
      gait === 'turn'
        ? `on the spot${speed === 'free' ? ', for free' : ''}`
        : `${inches(used)}″ of ${inches(allowance)}″, ${inches(left)}″ left`,
    reasons,
    warnings: [...risks, ...hazardsOf(battle, unit, plan)],
    outlook: chargeOutlook(battle, unit, to, charges),
    turns: gait === 'turn' || (gait === 'move' && isAirborne(unit)),
    collision,
    command,
    refused,
  };
}

/** A roof has little room for a base, so a Boost that points anywhere on one lands on the nearest spot that has. */
function landingNear(battle: BattleView, unit: Unit, aim: Point): MovePlan | undefined {
  const roofs = standingField(battle)
    .pieces.map(bodyOfPiece)
    .flatMap(({ role, blocks }) => (role === 'platform' ? blocks : []));
  const roof = bestBy(
    roofs.filter(({ outline }) => clearance(outline, aim) <= 0),
    ({ top }) => top,
  );
  if (!roof) return undefined;
  const { centre } = roof.outline;
  return furthestLegal(distance(centre, aim) + GRAIN, (out) =>
    planMove(battle, unit, 'boost', ahead(centre, bearing(centre, aim), out)),
  );
}

/** A ghost with inches left was stopped by what lies just ahead of it, whatever else is wrong further on. */
function whatStopped(battle: BattleView, unit: Unit, plan: MovePlan, aim: Point): string | undefined {
  if (plan.gait === 'turn' || plan.collision || plan.allowance - plan.distance < NEXT_STEP) return undefined;
  const further = planMove(battle, unit, plan.gait, ahead(plan.to, bearing(unit.pose, aim), NEXT_STEP));
  return isRefusal(further) ? further.refused : undefined;
}

/** Unless the pointer is on that very enemy, a Charge may be the last thing the player meant. */
function whoStopped(battle: BattleView, { to, charges }: MovePlan, aim: Point): string | null {
  const foes = charges.map((id) => unitOf(battle, id));
  const isMeant =
    distance(to, aim) < NEXT_STEP || foes.some((foe) => distance(foe.pose, aim) <= bodyOf(battle, foe).radius);
  return isMeant || !foes[0] ? null : `The way there enters the close combat range of ${nameOf(battle, foes[0])}.`;
}

export const turning = (battle: BattleView, unit: Unit, facing: number): Sketch =>
  following(battle, unit, planTurn(unit, facing));

function blocked(battle: BattleView, unit: Unit, pace: Pace, aim: Point, refused: string): Sketch {
  const heading = pace === 'boost' ? unit.pose.facing : snapFacing(bearing(unit.pose, aim));
  const command = { type: pace, unit: unit.id, to: aim };
  return { ...blankFor(unit), verb: VERBS[pace], command, ...illegalAt(battle, unit.altitude, aim, heading, refused) };
}

export function moving(battle: BattleView, unit: Unit, pace: Pace, aim: Point): Sketch {
  const wanted = planMove(battle, unit, pace, aim);
  if (!isRefusal(wanted)) return { ...following(battle, unit, wanted), limit: whoStopped(battle, wanted, aim) };
  const landing = pace === 'boost' ? landingNear(battle, unit, aim) : undefined;
  if (landing) return { ...following(battle, unit, landing), limit: whoStopped(battle, landing, aim) };
  const shorter = furthestMove(battle, unit, pace, aim);
  if (!shorter) return blocked(battle, unit, pace, aim, wanted.refused);
  return { ...following(battle, unit, shorter), limit: whatStopped(battle, unit, shorter, aim) ?? wanted.refused };
}

/** A flight is sent to its goal rather than to where it ends, or it would stop just short of what it is shown to hit. */
export function flyingTo(battle: BattleView, unit: Unit, pace: Pace, aim: Point, facing: number | null): Sketch {
  const [length, heading] = [distance(unit.pose, aim), bearing(unit.pose, aim)];
  const furthestOn = (course: number) =>
    furthestLegal(length, (out) => {
      const goal = ahead(unit.pose, course, out);
      const plan = planMove(battle, unit, pace, goal);
      return isRefusal(plan) ? plan : { goal, plan };
    });
  const wanted = planMove(battle, unit, pace, aim);
  const limit = isRefusal(wanted) ? wanted.refused : null;
  const flight = furthestOn(heading) ?? furthestOn(withinArc(unit.pose, heading));
  if (!flight) return blocked(battle, unit, pace, aim, limit ?? '');

  const straight = { ...following(battle, unit, flight.plan, flight.goal), limit };
  if (facing === null || flight.plan.gait !== 'move') return straight;
  const ending = (last: number) => planFlight(battle, unit, 'move', snapPoint(flight.goal), last);
  const [flown, asked] = [flight.plan.to.facing, ending(facing)];
  const swing = snapFacing(facing - flown + 180) - 180;
  const turned = furthestLegal(Math.abs(swing), (turn) => ending(flown + Math.sign(swing) * turn));
  const held = { limit: isRefusal(asked) ? asked.refused : limit };
  return { ...(turned ? following(battle, unit, turned, flight.goal, turned.to.facing) : straight), ...held };
}
