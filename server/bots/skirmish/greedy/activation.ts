import { bestBy, rankedBy, sum } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import { bearing } from '#shared/geometry/measure';
import type { Battle, Grant, Unit } from '#shared/skirmish/battle';
import type { ActionCommand } from '#shared/skirmish/commands';
import { anySays } from '#shared/skirmish/hooks/ask';
import { whyRooted } from '#shared/skirmish/movement/actions';
import { planShooting } from '#shared/skirmish/shooting/shoot';
import { hasInArc } from '#shared/skirmish/sight/facing';
import { planAction, whyCannotAct } from '#shared/skirmish/turn/actions';
import { compulsionOn } from '#shared/skirmish/turn/compulsion';
import { grantedShots } from '#shared/skirmish/turn/grant';
import { isFielded, unitOf } from '#shared/skirmish/units';
import type { Random } from '../../bot';
import { leastActionOf } from '../passive';
import { handling, shots } from './arms';
import { bombRuns } from './bombing';
import type { Deed } from './deed';
import { feats } from './feats';
import { deedOfStep, type Step, stepAhead } from './footwork';
import { atDueAltitude, roused } from './imagine';
import { manoeuvresFor } from './manoeuvres';
import type { Mind } from './mind';
import type { Approach, Style } from './style';
import { turretTo } from './swivel';
import { costOfRisks, fullWorth } from './worth';

/** Of two orders of the same actions, the one that gains sooner is better: the other leaves more to chance. */
const LATER = 0.98;

const isFast = ({ speed }: Deed) => speed === 'fast';

/** Those that no rule forbids, less what their risks would cost. */
const allowedTo = ({ judge: { battle } }: Mind, unit: Unit, deeds: Deed[]) =>
  deeds
    .filter(({ command }) => !anySays(battle, unit, 'forbids', { command }))
    .map((deed) => ({ ...deed, gain: deed.gain - costOfRisks(battle, unit, deed.command) }));

const activated = (unit: Unit): Unit => ({ ...unit, turn: { ...unit.turn, deeds: [...unit.turn.deeds, 'activated'] } });

/** What a unit can do wherever it is imagined to stand. */
const deedsOnTheSpot = (mind: Mind, unit: Unit) => [
  ...shots(mind, unit),
  ...bombRuns(mind, unit),
  ...handling(mind, unit),
  ...manoeuvresFor(mind, unit),
];

/** The Fast actions that could follow a first one. Most second Moves are left for the next decision to find. */
function sequels({ mind, furtherSteps }: Approach, unit: Unit, { command, after }: Deed, steps: Step[]): Deed[] {
  if (!isFielded(after)) return [];
  const stillFree = after.pose === unit.pose && !whyRooted(mind.judge.battle, after);
  const setsOff = command.type === 'turn' || after.altitude !== unit.altitude;
  const moves = (stillFree ? steps : setsOff ? stepAhead(mind, after) : (furtherSteps?.(after) ?? [])).map((step) =>
    deedOfStep(mind, after, step),
  );
  // A passenger is set down only once.
  const isRepeat = (next: Deed) =>
    next.command.type === 'manoeuvre' && command.type === 'manoeuvre' && next.command.manoeuvre === command.manoeuvre;
  return allowedTo(
    mind,
    activated(after),
    [...deedsOnTheSpot(mind, after), ...moves].filter((next) => isFast(next) && !isRepeat(next)),
  );
}

/** The ways to spend the rest of an activation: each has its first command, and all that it gains. */
function coursesFor(approach: Approach, unit: Unit): Deed[] {
  const { mind, stepsAt } = approach;
  const { battle } = mind.judge;
  if (battle.grant?.allows === 'boost')
    return allowedTo(
      mind,
      unit,
      stepsAt(['boost']).map((step) => deedOfStep(mind, unit, step)),
    );
  const fresh = !battle.grant && !whyCannotAct(battle, unit, 'slow');
  const steps = stepsAt(fresh ? ['move', 'boost', 'flank'] : ['move']);
  const moves = steps.map((step) => deedOfStep(mind, unit, step));
  const deeds = allowedTo(mind, unit, [...deedsOnTheSpot(mind, unit), ...moves, ...feats(mind, unit)]);
  if (!fresh) return deeds.filter(isFast);
  const pairs = deeds
    .filter(({ speed }) => speed !== 'slow')
    .flatMap((first) =>
      sequels(approach, unit, first, steps).map((sequel) => ({
        ...first,
        gain: first.gain + sequel.gain * LATER,
        after: sequel.after,
        sequel: { ...sequel, by: first.after },
      })),
    );
  return [...deeds, ...pairs];
}

/** It gives no course if nothing is better than resting. */
export function bestCourse(approach: Approach, unit: Unit): { course?: Deed; worth: number } {
  const { mind, prospects, risks } = approach;
  const { battle } = mind.judge;
  const reward = ({ gain, after }: Deed) => gain + prospects(after);

  const resting = battle.grant ? unit : atDueAltitude(battle, roused(battle, unit));
  const mayRest = Boolean(battle.grant) || !compulsionOn(battle, unit);
  let best: { course?: Deed; worth: number } = { worth: mayRest ? prospects(resting) - risks(resting) : -Infinity };
  const courses = coursesFor(approach, unit).map((course) => approach.review?.(course) ?? course);
  for (const course of rankedBy(courses, reward)) {
    // Risk only takes away, and it is dear to weigh, so the search stops where the reward alone falls short.
    if (reward(course) <= best.worth) break;
    const worth = reward(course) - risks(course.after);
    if (worth > best.worth && !isRefusal(planAction(battle, course.command))) best = { course, worth };
  }
  return best;
}

/** Before a last action that leaves the nearest enemy out of its arc, a turret is turned to where that enemy will be. */
function lastLook(
  { judge: { battle }, enemies: [enemy] }: Mind,
  unit: Unit,
  { command, speed, after }: Deed,
): ActionCommand | undefined {
  const isLast = speed === 'slow' || unit.turn.actionsLeft === 1;
  if (
    !enemy ||
    !isLast ||
    !['move', 'flank', 'idle', 'reload'].includes(command.type) ||
    hasInArc(battle, after, enemy.pose)
  )
    return undefined;
  return turretTo(battle, unit, bearing(after.pose, enemy.pose) - after.pose.facing + unit.pose.facing)?.command;
}

/** Looks as far as the end of this unit's activation, and gives the best course. */
export function courseFor(approach: Approach, unit: Unit): Deed {
  const { mind } = approach;
  const { battle } = mind.judge;
  const course: Deed = bestCourse(approach, unit).course ?? {
    command: leastActionOf(battle, unit),
    speed: 'fast',
    gain: 0,
    after: unit,
  };
  const look = lastLook(mind, unit, course);
  if (!look || isRefusal(planAction(battle, look))) return course;
  return { command: look, speed: 'free', gain: course.gain, after: course.after, sequel: { ...course, by: unit } };
}

export const bestAction = (approach: Approach, unit: Unit): ActionCommand => courseFor(approach, unit).command;

/** Undefined if it is best declined. */
export function bestGranted(
  battle: Battle,
  { unit: id, allows }: Grant,
  style: Style,
  luck: Random,
): ActionCommand | undefined {
  const unit = unitOf(battle, id);
  if (allows !== 'shoot') return bestCourse(style(battle, unit, luck), unit).course?.command;
  const weighed = grantedShots(battle, unit).map((command) => {
    const plans = planShooting(battle, unit, command);
    const gain = isRefusal(plans) ? 0 : sum(plans.map((plan) => fullWorth(battle, plan)));
    return { command, worth: gain - costOfRisks(battle, unit, command) };
  });
  return bestBy(
    weighed.filter(({ worth }) => worth > 0),
    ({ worth }) => worth,
  )?.command;
}
