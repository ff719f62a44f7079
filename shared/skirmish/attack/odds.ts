import { certainly, type Chance, D6, evenly, expected, followedBy, readAs } from '../../engine/chance';
import { range, sum } from '../../engine/collections';
import { type AttackPlan, type DieToRoll, type Force, type Hit, isShot } from './attack';
import {
  criticalsAmong,
  type DefenceGroup,
  defenceGroups,
  easiestFirst,
  strengthOf,
  unblocked,
  weakestOf,
} from './blocks';
import {
  attackPool,
  damageOf,
  hitFrom,
  largestPool,
  menaceOf,
  penetrates,
  possibleShots,
  SPLASH_HIT,
  VOLLEY_ROLL,
} from './hits';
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

/** A hit, and while the defender may yet have it rolled again, the die that made it. */
interface Landed {
  hit: Hit;
  die: DieToRoll | null;
}

const inOrder = ({ hit, die }: Landed) => (die ? 1000 + menaceOf(hit, die) : hit.force * 2 + Number(hit.critical));

/** The defender picks the most menacing hit that it has not picked yet, which is sorted last. */
function forcingOne(plan: AttackPlan, landed: Landed[]): Chance<Landed[]> {
  const die = landed.at(-1)?.die;
  if (!die) return certainly(landed);
  return readAs(D6, (face) => {
    const hit = hitFrom(plan, die, face);
    return [...landed.slice(0, -1), ...(hit ? [{ hit, die: null }] : [])].toSorted((a, b) => inOrder(a) - inOrder(b));
  });
}

function hitsOf(plan: AttackPlan): Chance<Hit[]> {
  if (plan.situation.mode === 'splash') return certainly([SPLASH_HIT]);
  const { rerolls, forcedRerolls } = plan.attack;

  const rolling = (tallies: Chance<Tally<Landed>>, die: DieToRoll) => {
    const read = (faces: Chance<number>) =>
      readAs(faces, (face): Landed | null => {
        const hit = hitFrom(plan, die, face);
        return hit && { hit, die: forcedRerolls.length > 0 ? { ...die, bestOf: 1 } : null };
      });
    const [first, again] = [read(die.bestOf === 2 ? BEST_OF_TWO : D6), read(D6)];
    return followedBy(tallies, (tally) => withDie(tally, first, again, inOrder));
  };
  const start = certainly<Tally<Landed>>({ kept: [], rerolls: rerolls.length });
  const tallies = followedBy(evenly(possibleShots(plan)), (shots) => attackPool(plan, shots).reduce(rolling, start));

  const forced = sum(forcedRerolls.map(({ value }) => (value === 'all' ? largestPool(plan) : 1)));
  const landed = range(forced).reduce(
    (chance) => followedBy(chance, (kept) => forcingOne(plan, kept)),
    readAs(tallies, ({ kept }) => kept),
  );
  const hits = readAs(landed, (kept) => kept.map(({ hit }) => hit));
  const isLobbed = isShot(plan.situation) && plan.situation.volley;
  return isLobbed ? followedBy(D6, (face) => (face >= VOLLEY_ROLL ? hits : certainly([]))) : hits;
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

/** r.reduction: with no damage there are no criticals. */
function softened({ cushion }: AttackPlan, { damage, criticals }: Outcome): Chance<Outcome> {
  if (!cushion || damage < cushion.value.from) return certainly({ damage, criticals: damage > 0 ? criticals : 0 });
  const { needs, passed, failed } = cushion.value;
  return readAs(D6, (face) => ({ damage: damage - (face >= needs ? passed : failed), criticals }));
}

/** The exact chance of each outcome when both players make the advised choices and the shield is not broken. */
export function outcomesOf(plan: AttackPlan): Chance<Outcome> {
  if (plan.situation.mode === 'aimed') return readAs(hitsOf(plan), (hits) => ({ damage: 0, criticals: hits.length }));
  const blocks = new Map<Force, Chance<number[]>>();
  const unsoftened = followedBy(hitsOf(plan), (hits) => {
    const weakest = weakestOf(hits);
    const against = blocks.get(weakest) ?? blocksOf(plan, weakest);
    blocks.set(weakest, against);
    return readAs(against, (strengths) => {
      const landed = unblocked(hits, strengths);
      return { damage: damageOf(plan, landed), criticals: criticalsAmong(landed) };
    });
  });
  return followedBy(unsoftened, (outcome) => softened(plan, outcome));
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
