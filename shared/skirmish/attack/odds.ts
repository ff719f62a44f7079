import { certainly, type Chance, D6, expected, followedBy, readAs } from '../../engine/chance';
import { range, sum } from '../../engine/collections';
import { memo } from '../../engine/memo';
import type { AttackPlan, Force } from './attack';
import { type ByForce, type DefenceGroup, defenceGroups, easiestFirst, mostBlocked, strengthOf } from './blocks';
import { type HitCounts, hitsOf } from './hit-odds';
import { damageOf, penetrates } from './hits';
import { SHIELD_CHECK } from './shields';
import { type Tally, withDie } from './tally';

export interface Outcome {
  damage: number;
  criticals: number;
}

const FORCES = [1, 2, 3] as const;

/** The strengths of the defence dice that can block, weakest first. */
type Blocks = Tally<number[]>;

const withBlock = (kept: number[], strength: number) => [...kept, strength].toSorted((a, b) => a - b);

function withGroup(plan: AttackPlan, group: DefenceGroup, weakest: Force, before: Blocks) {
  const die = readAs(D6, (face) => {
    const strength = strengthOf(plan, group, face);
    return strength >= weakest ? strength : null;
  });
  const rolled = (dice: number, start: Blocks) =>
    range(dice).reduce(
      (tallies) => followedBy(tallies, (tally) => withDie(tally, die, die, withBlock)),
      certainly(start),
    );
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

/** How many dice can block a hit of each force. */
function blocksOf(plan: AttackPlan, weakest: Force): Chance<ByForce> {
  const checked = penetrates(plan) ? readAs(D6, (face) => face >= SHIELD_CHECK) : certainly(true);
  const start = certainly<Blocks>({ kept: [], rerolls: plan.blockRerolls.length });
  const tallies = followedBy(plan.shield ? checked : certainly(false), (shielded) =>
    easiestFirst(plan, defenceGroups(plan, shielded), weakest).reduce(
      (before, group) => followedBy(before, (tally) => withGroup(plan, group, weakest, tally)),
      start,
    ),
  );
  return readAs(
    tallies,
    ({ kept }) => FORCES.map((force) => kept.filter((strength) => strength >= force).length) as ByForce,
  );
}

/** Every set of hits meets every set of blocks. That is millions of pairs for large pools, so they are summed in place. */
function unblockedOf(plan: AttackPlan, sets: Chance<HitCounts>): Chance<Outcome> {
  const blocks = new Map<Force, Chance<ByForce>>();
  // By the hits that get through, and then by the criticals among those.
  const chances: number[][] = [];
  for (const { value: hits, p } of sets) {
    const weakest = FORCES.find((force) => hits.all[force - 1]) ?? 3;
    const against = blocks.get(weakest) ?? blocksOf(plan, weakest);
    blocks.set(weakest, against);
    const [all, critical] = [sum(hits.all), sum(hits.critical)];
    for (const dice of against) {
      const row = (chances[all - mostBlocked(hits.all, dice.value)] ??= []);
      const criticals = critical - mostBlocked(hits.critical, dice.value);
      row[criticals] = (row[criticals] ?? 0) + p * dice.p;
    }
  }
  return chances.flatMap((row, landed) => {
    const damage = damageOf(
      plan,
      range(landed).map(() => ({})),
    );
    return row.flatMap((p, criticals) => ({ value: { damage, criticals }, p }));
  });
}

/** r.reduction: with no damage there are no criticals. */
function softened({ cushion }: AttackPlan, { damage, criticals }: Outcome): Chance<Outcome> {
  if (!cushion || damage < cushion.value.from) return certainly({ damage, criticals: damage > 0 ? criticals : 0 });
  const { needs, passed, failed } = cushion.value;
  return readAs(D6, (face) => ({ damage: damage - (face >= needs ? passed : failed), criticals }));
}

function countOutcomes(plan: AttackPlan): Chance<Outcome> {
  const hits = hitsOf(plan);
  if (plan.situation.mode === 'aimed') return readAs(hits, ({ all }) => ({ damage: 0, criticals: sum(all) }));
  return followedBy(unblockedOf(plan, hits), (outcome) => softened(plan, outcome));
}

/** Who strikes whom, with what and from where, has no bearing on the dice once the plan is made. */
export function diceIn(plan: AttackPlan): string {
  const situation = [plan.situation.mode, 'volley' in plan.situation];
  return JSON.stringify({ ...plan, attacker: null, target: null, weapon: null, situation });
}

/** The same few pools meet in match after match. */
const knownOutcomes = memo<Chance<Outcome>>(5000);

/** The exact chance of each outcome when both players make the advised choices and the shield is not broken. */
export const outcomesOf = (plan: AttackPlan): Chance<Outcome> => knownOutcomes(diceIn(plan), () => countOutcomes(plan));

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
