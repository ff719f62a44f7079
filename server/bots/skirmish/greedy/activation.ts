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

/** What it is worth to end the turn posed and armed in a given way. */
function stanceWorth({ judge, enemies, ground }: Mind): (unit: Unit) => number {
  const [places, stances] = [memo<number>(), memo<number>()];
  return (unit) => {
    const { x, z, facing } = unit.pose;
    const place = `${x} ${z} ${facing}`;
    return (
      places(place, () => ground(unit.pose) - fearsOf(judge, unit, enemies)) +
      stances(`${place} ${unit.inHand} ${JSON.stringify(unit.ammunition)}`, () => hopesOf(judge, unit, enemies))
    );
  };
}

/** The Fast actions that could follow a first one. A second Move is left to the next decision to find. */
function sequels(mind: Mind, unit: Unit, { command, after }: Deed, steps: Step[]): Deed[] {
  const stayed = after.pose === unit.pose && !whyRooted(mind.judge.battle, after);
  const afterMoving = command.type === 'turn' ? stepAhead(mind, after) : [];
  const moves = (stayed ? steps : afterMoving).map((step) => deedOfStep(mind, after, step));
  return [...shots(mind, after), ...handling(mind, after), ...moves].filter(({ speed }) => speed === 'fast');
}

/** Looks as far as the end of this unit's activation, and gives the first action on the best way there. */
export function bestAction(battle: Battle, unit: Unit, luck: Random): ActionCommand {
  const judge = new Judge(battle);
  const mind = { judge, enemies: enemiesToWatch(judge, unit), ground: groundWorth(battle, unit), luck };
  const fresh = !whyCannotAct(battle, unit, 'slow');
  const steps = stepsFor(mind, unit, fresh ? ['move', 'boost'] : ['move']);
  const worthOfStance = stanceWorth(mind);

  function worthOf(deed: Deed): number {
    const next = fresh && deed.speed === 'fast' ? sequels(mind, unit, deed, steps) : [];
    const endings = next.map(({ gain, after }) => gain * LATER + worthOfStance(after));
    return deed.gain + Math.max(worthOfStance(deed.after), ...endings);
  }

  const deeds = [
    ...shots(mind, unit),
    ...steps.map((step) => deedOfStep(mind, unit, step)),
    ...handling(mind, unit),
    ...feats(mind, unit),
  ].filter(({ speed }) => fresh || speed === 'fast');
  const worthwhile = deeds
    .map((deed) => ({ ...deed, worth: worthOf(deed) }))
    .filter(({ worth }) => worth > worthOfStance(unit));
  const best = rankedBy(worthwhile, ({ worth }) => worth).find(
    ({ command }) => !isRefusal(planAction(battle, command)),
  );
  return best?.command ?? { type: 'idle', unit: unit.id };
}
