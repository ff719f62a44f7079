import { rankedBy } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { ActionCommand } from '#shared/skirmish/commands';
import { whyRooted } from '#shared/skirmish/movement/actions';
import { planAction, whyCannotAct } from '#shared/skirmish/turn/actions';
import type { Random } from '../../bot';
import { memo } from '../../memo';
import { feats, handling, shots } from './arms';
import type { Deed, Mind } from './deed';
import { deedOfStep, stepAhead, stepsFor, type Step } from './footwork';
import { Judge } from './judge';
import { groundWorth } from './mission';
import { enemiesToWatch, fearsOf, hopesOf } from './outlook';

/** Of two orders of the same actions, the one that gains sooner is better: the other leaves more to chance. */
const LATER = 0.98;

/** A way to spend the rest of an activation: its first command, all that it gains, and how it leaves the unit. */
type Course = Omit<Deed, 'speed'>;

const isFast = ({ speed }: Deed) => speed === 'fast';

/** The Fast actions that could follow a first one. A second Move is left for the next decision to find. */
function sequels(mind: Mind, unit: Unit, { command, after }: Deed, steps: Step[]): Deed[] {
  const stillFree = after.pose === unit.pose && !whyRooted(mind.judge.battle, after);
  const onward = command.type === 'turn' ? stepAhead(mind, after) : [];
  const moves = (stillFree ? steps : onward).map((step) => deedOfStep(mind, after, step));
  return [...shots(mind, after), ...handling(mind, after), ...moves].filter(isFast);
}

function coursesFor(mind: Mind, unit: Unit): Course[] {
  const fresh = !whyCannotAct(mind.judge.battle, unit, 'slow');
  const steps = stepsFor(mind, unit, fresh ? ['move', 'boost'] : ['move']);
  const deeds = [
    ...shots(mind, unit),
    ...steps.map((step) => deedOfStep(mind, unit, step)),
    ...handling(mind, unit),
    ...feats(mind, unit),
  ];
  if (!fresh) return deeds.filter(isFast);
  const pairs = deeds.filter(isFast).flatMap((first) =>
    sequels(mind, unit, first, steps).map(({ gain, after }) => ({
      ...first,
      gain: first.gain + gain * LATER,
      after,
    })),
  );
  return [...deeds, ...pairs];
}

/** Many courses end alike, so each ending is weighed once. */
function scalesFor({ judge, enemies, ground }: Mind) {
  const [hopes, fears] = [memo<number>(), memo<number>()];
  const placeOf = ({ pose }: Unit) => `${pose.x} ${pose.z} ${pose.facing}`;
  const stanceOf = (unit: Unit) => `${placeOf(unit)} ${unit.inHand} ${JSON.stringify(unit.ammunition)}`;
  return {
    reward: ({ gain, after }: Course) =>
      gain + hopes(stanceOf(after), () => ground(after.pose) + hopesOf(judge, after, enemies)),
    risk: ({ after }: Course) => fears(placeOf(after), () => fearsOf(judge, after, enemies)),
  };
}

/** Looks as far as the end of this unit's activation, and gives the first action of the best course. */
export function bestAction(battle: Battle, unit: Unit, luck: Random): ActionCommand {
  const judge = new Judge(battle);
  const mind = { judge, enemies: enemiesToWatch(judge, unit), ground: groundWorth(battle, unit), luck };
  const { reward, risk } = scalesFor(mind);

  const resting: Course = { command: { type: 'idle', unit: unit.id }, gain: 0, after: unit };
  let best = { command: resting.command, worth: reward(resting) - risk(resting) };
  for (const course of rankedBy(coursesFor(mind, unit), reward)) {
    // Risk only takes away, and it is dear to weigh, so the search stops where the reward alone falls short.
    if (reward(course) <= best.worth) break;
    const [{ command }, worth] = [course, reward(course) - risk(course)];
    if (worth > best.worth && !isRefusal(planAction(battle, command))) best = { command, worth };
  }
  return best.command;
}
