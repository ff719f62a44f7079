import { bestBy, range, rankedBy, sum } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import { ahead, angleBetween, bearing, distance, type Point, within } from '#shared/geometry/measure';
import { whyCannotPivot } from '#shared/skirmish/air/flight';
import type { Unit } from '#shared/skirmish/battle';
import { inAtmosphere } from '#shared/skirmish/conditions/atmosphere';
import { anySays } from '#shared/skirmish/hooks/ask';
import { meleeReach } from '#shared/skirmish/melee/range';
import { whyRooted } from '#shared/skirmish/movement/actions';
import { boostAllowance, moveAllowance } from '#shared/skirmish/movement/allowance';
import { type MovePlan, type Pace, planTurn } from '#shared/skirmish/movement/move-plan';
import { planMove } from '#shared/skirmish/movement/plan';
import { speedOf } from '#shared/skirmish/movement/speed';
import { hasInArc } from '#shared/skirmish/sight/facing';
import { bodyOf, isAirborne, unitOf } from '#shared/skirmish/units';
import { between, shuffled } from '../../luck';
import { type Deed, EFFORT } from './deed';
import { SWERVES } from './drifting';
import { havingMoved } from './imagine';
import type { Mind } from './mind';
import { hasHadFreeTurn } from './swivel';
import { worthOfDamage } from './worth';

const HEADINGS = 16;
/** Shares of the allowance. */
const LENGTHS: Record<Pace, number[]> = { move: [1, 0.5], boost: [1, 0.7, 0.4], flank: [1, 0.7] };
/** A short Move is how an aircraft turns, and how a Drift is redirected. */
const NUDGE = 0.15;
/** Sight is dear, so of all the spots in reach only these many are looked from: the best ground, and some at random. */
const SHORTLIST = { best: 3, others: 4 };
/** A shaken pilot may refuse to Charge. */
const SHAKEN_NERVE = 0.5;

const SLIGHT_TURN = 10;

/** A legal way to move, and the command that asks for it. */
export interface Step {
  command: Deed['command'];
  plan: MovePlan;
}

export function stepTo({ judge }: Mind, unit: Unit, type: Pace, { x, z }: Point): Step[] {
  const plan = planMove(judge.battle, unit, type, { x, z });
  if (isRefusal(plan) || plan.gait === 'turn' || plan.collision || inAtmosphere(judge.battle, unit, plan.to)) return [];
  return [{ command: { type, unit: unit.id, to: { x, z } }, plan }];
}

function spotsAlong({ judge: { battle } }: Mind, unit: Unit, pace: Pace, heading: number): Point[] {
  const far = ahead(unit.pose, heading, speedOf(battle, unit, pace).inches);
  const { inches } = pace === 'boost' ? boostAllowance(battle, unit) : moveAllowance(battle, unit, far, pace);
  const nudges = pace === 'move' && (isAirborne(unit) || unit.drift !== null) ? [NUDGE] : [];
  return inches > 0 ? [...LENGTHS[pace], ...nudges].map((share) => ahead(unit.pose, heading, inches * share)) : [];
}

/** The first few of these spots that the unit can really get to. */
export function firstLegal(mind: Mind, unit: Unit, pace: Pace, spots: Point[], count: number): Step[] {
  const steps: Step[] = [];
  for (const spot of spots) {
    if (steps.length === count) break;
    steps.push(...stepTo(mind, unit, pace, spot));
  }
  return steps;
}

function stepsAt(mind: Mind, unit: Unit, pace: Pace, headings: number[]): Step[] {
  const { battle } = mind.judge;
  const { inches } = speedOf(battle, unit, pace);
  if (inches === 0) return [];
  const furthest = battle.terms.options.moveMeasure === 'centre' ? inches : inches + bodyOf(battle, unit).radius * 2;
  const mayReach = (enemy: Unit) =>
    !isAirborne(unit) && within(distance(unit.pose, enemy.pose), furthest + meleeReach(battle, unit, enemy));
  const spots = headings.flatMap((heading) => spotsAlong(mind, unit, pace, heading));
  return [
    ...firstLegal(mind, unit, pace, rankedBy(spots, mind.ground), SHORTLIST.best),
    ...firstLegal(mind, unit, pace, shuffled(mind.luck, spots), SHORTLIST.others),
    ...mind.enemies.filter(mayReach).flatMap(({ pose }) => stepTo(mind, unit, pace, pose)),
  ];
}

/** To face an enemy, or the way that it should go. */
function turns({ judge: { battle }, enemies, ground }: Mind, unit: Unit, headings: number[]): Step[] {
  if (whyCannotPivot(battle, unit) || hasHadFreeTurn(battle, unit)) return [];
  const onward = bestBy(headings, (heading) => ground(ahead(unit.pose, heading, 2))) ?? unit.pose.facing;
  return [...enemies.map(({ pose }) => bearing(unit.pose, pose)), onward]
    .filter((facing) => angleBetween(facing, unit.pose.facing) > SLIGHT_TURN)
    .map((facing) => ({ command: { type: 'turn', unit: unit.id, facing }, plan: planTurn(unit, facing) }));
}

function headingsFor({ judge: { battle }, luck }: Mind, unit: Unit): number[] {
  const { facing } = unit.pose;
  if (isAirborne(unit) && !anySays(battle, unit, 'liftsVertically', {}))
    return SWERVES.map((swerve) => facing + swerve);
  // The fan starts anywhere, so that a gap missed in one turn is found in the next.
  const start = between(luck, 0, 360);
  return [facing, ...range(HEADINGS).map((index) => start + (index * 360) / HEADINGS)];
}

/** A bounded choice of Moves, Charges and turns, and of the Slow paces if there is time for one. */
export function stepsFor(mind: Mind, unit: Unit, paces: Pace[]): Step[] {
  if (whyRooted(mind.judge.battle, unit)) return [];
  const headings = headingsFor(mind, unit);
  return [...paces.flatMap((pace) => stepsAt(mind, unit, pace, headings)), ...turns(mind, unit, headings)];
}

export const stepAhead = (mind: Mind, unit: Unit): Step[] =>
  firstLegal(mind, unit, 'move', spotsAlong(mind, unit, 'move', unit.pose.facing), 1);

/** A step is weighed apart from finding it, as the same one may be taken with different weapons in hand. */
export function deedOfStep({ judge }: Mind, unit: Unit, { command, plan }: Step): Deed {
  const { battle } = judge;
  const after = havingMoved(battle, unit, plan);
  const foes = plan.charges.map((id) => unitOf(battle, id));
  const fights = foes.map((foe) => judge.fight(after, foe, hasInArc(battle, foe, unit.pose) ? 'front' : 'flank'));
  const nerve = unit.morale === 'steady' ? 1 : SHAKEN_NERVE;
  const gain = sum(fights) * nerve - (plan.danger ? worthOfDamage(battle, unit, 1) : 0) - EFFORT;
  return {
    command,
    speed: plan.gait === 'boost' || plan.gait === 'flank' ? 'slow' : 'fast',
    gain,
    after,
    foe: foes[0],
  };
}
