import { certainly, D6, evenly, expected, followedBy, readAs, type Chance } from '../../engine/chance';
import { range } from '../../engine/collections';
import type { AttackPlan, DieToRoll, Force, Hit } from './attack';
import { criticalsAmong, defenceGroups, easiestFirst, strengthOf, unblocked, weakestOf } from './blocks';
import type { DefenceGroup } from './blocks';
import { attackPool, hitFrom, penetrates, possibleShots, SPLASH_HIT } from './hits';
import { SHIELD_CHECK } from './shields';

export interface Outcome {
  damage: number;
  criticals: number;
}

/** The dice that counted so far, sorted so that equal results merge, and the rerolls still in hand. */
interface Tally<T> {
  kept: T[];
  rerolls: number;
}

const BEST_OF_TWO = followedBy(D6, (first) => readAs(D6, (second) => Math.max(first, second)));

/** Adds one die. Dice come easiest first, so rerolling each failure while rerolls last rerolls the easiest. */
function withDie<T>(tally: Tally<T>, first: Chance<T | null>, again: Chance<T | null>, order: (kept: T) => number) {
  const keeping = (result: T | null, rerolls: number): Tally<T> => ({
    kept: result === null ? tally.kept : [...tally.kept, result].toSorted((a, b) => order(a) - order(b)),
    rerolls,
  });
  return followedBy(first, (result) =>
    result === null && tally.rerolls > 0
      ? readAs(again, (second) => keeping(second, tally.rerolls - 1))
      : certainly(keeping(result, tally.rerolls)),
  );
}

function hitsOf(plan: AttackPlan): Chance<Hit[]> {
  if (plan.situation.mode === 'splash') return certainly([SPLASH_HIT]);
  const rolling = (tallies: Chance<Tally<Hit>>, die: DieToRoll) => {
    const read = (faces: Chance<number>) => readAs(faces, (face) => hitFrom(plan, die, face));
    const [first, again] = [read(die.bestOf === 2 ? BEST_OF_TWO : D6), read(D6)];
    return followedBy(tallies, (tally) => withDie(tally, first, again, (hit) => hit.force * 2 + Number(hit.critical)));
  };
  const start = certainly<Tally<Hit>>({ kept: [], rerolls: plan.attack.rerolls.length });
  const tallies = followedBy(evenly(possibleShots(plan)), (shots) => attackPool(plan, shots).reduce(rolling, start));
  return readAs(tallies, ({ kept }) => kept);
}

function withGroup(plan: AttackPlan, group: DefenceGroup, weakest: Force, before: Tally<number>) {
  const die = readAs(D6, (face) => {
    const strength = strengthOf(plan, group, face);
    return strength >= weakest ? strength : null;
  });
  const rolled = (dice: number, start: Tally<number>) =>
    range(dice).reduce((tallies) => followedBy(tallies, (tally) => withDie(tally, die, die, Number)), certainly(start));
  if (group.kind !== 'shield' || !plan.shield?.rerolls.length) return rolled(group.dice, before);

  // Shield dice that all fail are rerolled whole, and no die is rerolled twice.
  const alone = rolled(group.dice, { kept: [], rerolls: 0 });
  return followedBy(alone, ({ kept }) => {
    const joined = (more: number[]) => [...before.kept, ...more].toSorted((a, b) => a - b);
    if (kept.length === 0) return readAs(alone, (second) => ({ ...before, kept: joined(second.kept) }));
    const retried = Math.min(before.rerolls, group.dice - kept.length);
    const retries = rolled(retried, { kept: joined(kept), rerolls: 0 });
    return readAs(retries, (after) => ({ ...after, rerolls: before.rerolls - retried }));
  });
}

function blocksOf(plan: AttackPlan, weakest: Force): Chance<number[]> {
  const checked = penetrates(plan) ? readAs(D6, (face) => face >= SHIELD_CHECK) : certainly(true);
  const start = certainly<Tally<number>>({ kept: [], rerolls: plan.blockRerolls.length });
  const tallies = followedBy(plan.shield ? checked : certainly(false), (shielded) =>
    easiestFirst(plan, defenceGroups(plan, shielded), weakest).reduce(
      (before, group) => followedBy(before, (tally) => withGroup(plan, group, weakest, tally)),
      start,
    ),
  );
  return readAs(tallies, ({ kept }) => kept);
}

/** The exact chance of each outcome when both players make the advised choices and the shield is not broken. */
export function outcomesOf(plan: AttackPlan): Chance<Outcome> {
  if (plan.situation.mode === 'aimed') return readAs(hitsOf(plan), (hits) => ({ damage: 0, criticals: hits.length }));
  const blocks = new Map<Force, Chance<number[]>>();
  return followedBy(hitsOf(plan), (hits) => {
    const weakest = weakestOf(hits);
    const against = blocks.get(weakest) ?? blocksOf(plan, weakest);
    blocks.set(weakest, against);
    return readAs(against, (strengths) => {
      const landed = unblocked(hits, strengths);
      return { damage: landed.length * plan.damage, criticals: criticalsAmong(landed) };
    });
  });
}

export interface Odds {
  /** Least damage first. */
  damage: Chance<number>;
  meanDamage: number;
  /** Of at least one. */
  critical: number;
}

export const oddsOf = (outcomes: Chance<Outcome>): Odds => ({
  damage: readAs(outcomes, ({ damage }) => damage).toSorted((a, b) => a.value - b.value),
  meanDamage: expected(outcomes, ({ damage }) => damage),
  critical: expected(outcomes, ({ criticals }) => Number(criticals > 0)),
});
