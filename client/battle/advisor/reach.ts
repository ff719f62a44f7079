import { range } from '#shared/engine/collections';
import { isRefusal, refuse } from '#shared/engine/refusal';
import { ahead, distance, type Point3 } from '#shared/geometry/measure';
import { driftRange, planAirDrift } from '#shared/skirmish/air/drift';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { SMALL_TURN } from '#shared/skirmish/movement/allowance';
import { furthestMove } from '#shared/skirmish/movement/furthest';
import { furthestLegal } from '#shared/skirmish/movement/furthest-legal';
import type { Pace } from '#shared/skirmish/movement/move-plan';
import { planMove } from '#shared/skirmish/movement/plan';
import { HALF_ARC } from '#shared/skirmish/sight/arc';
import type { UnitId } from '#shared/skirmish/terms';
import { isAirborne, isFielded, unitOf } from '#shared/skirmish/units';

/** Along one heading, the stretches on which the centre of the base may end. */
export interface Spoke {
  heading: number;
  /** The furthest legal spot, or the unit's own if there is none. */
  end: Point3;
  stretches: [from: number, to: number][];
}

export interface Reach {
  unit: UnitId;
  from: Point3;
  airborne: boolean;
  spokes: Spoke[];
}

const FAR = 500;
const STEP = 0.5;
/** The work pauses this often, so that a ghost's preview never waits long behind it. */
const BATCH_MS = 12;

/** Every three degrees, and just past each angle at which turning costs more, so that the steps are sharp. */
const OFFSETS = [
  ...range(120).map((step) => step * 3 - 180),
  ...[HALF_ARC, SMALL_TURN].flatMap((limit) => [-limit - 0.1, limit + 0.1]),
].toSorted((a, b) => a - b);

/** How far along a heading a unit can go, and whether it may end at a distance short of that. */
interface Course {
  end: Point3;
  length: number;
  allows(inches: number): boolean;
}

function underPower(battle: Battle, unit: Unit, pace: Pace, heading: number): Course {
  const end = furthestMove(battle, unit, pace, ahead(unit.pose, heading, FAR))?.to ?? unit.pose;
  const allows = (inches: number) => !isRefusal(planMove(battle, unit, pace, ahead(unit.pose, heading, inches)));
  return { end, length: distance(unit.pose, end), allows };
}

/** A Drift that hits something is legal, but is not lit. */
function adrift(battle: Battle, unit: Unit, heading: number): Course {
  const attempt = (inches: number) => {
    const plan = planAirDrift(battle, unit, ahead(unit.pose, heading, inches));
    return isRefusal(plan) ? plan : plan.collision ? refuse('Collision') : inches;
  };
  const [, most] = driftRange(battle, unit);
  const furthest = furthestLegal(most, attempt) ?? 0;
  const end = { ...ahead(unit.pose, heading, furthest), y: unit.pose.y };
  return {
    end,
    length: furthest,
    allows: (inches) => !isRefusal(attempt(inches)) && !isRefusal(attempt(inches - STEP)),
  };
}

/** A Boost may clear a building that it cannot land on, so what is legal can have gaps. */
function stretchesOn({ length, allows }: Course): Spoke['stretches'] {
  const stretches: Spoke['stretches'] = [];
  for (let from = 0; from < length; from += STEP) {
    const to = Math.min(length, from + STEP);
    if (to < length && !allows(to)) continue;
    const last = stretches.at(-1);
    if (last?.[1] === from) last[1] = to;
    else stretches.push([from, to]);
  }
  return stretches;
}

export async function reachOf(battle: Battle, id: UnitId, pace: Pace | 'drift'): Promise<Reach | null> {
  const unit = unitOf(battle, id);
  if (!isFielded(unit)) return null;
  const spokes: Spoke[] = [];
  let paused = performance.now();
  for (const offset of OFFSETS) {
    const heading = unit.pose.facing + offset;
    const course = pace === 'drift' ? adrift(battle, unit, heading) : underPower(battle, unit, pace, heading);
    spokes.push({ heading, end: course.end, stretches: stretchesOn(course) });
    if (performance.now() - paused < BATCH_MS) continue;
    await new Promise((resume) => setTimeout(resume));
    paused = performance.now();
  }
  return { unit: id, from: unit.pose, airborne: isAirborne(unit), spokes };
}
