import { D6, expected } from '#shared/engine/chance';
import type { AttackPlan } from '#shared/skirmish/attack/attack';
import { penetrates } from '#shared/skirmish/attack/hits';
import type { Outcome } from '#shared/skirmish/attack/odds';
import { planAttack } from '#shared/skirmish/attack/plan';
import { SHIELD_CHECK } from '#shared/skirmish/attack/shields';
import type { Battle } from '#shared/skirmish/battle';
import { chanceOfFatal, chartOf } from '#shared/skirmish/damage/chart';
import { sheetOf, unitOf } from '#shared/skirmish/units';
import type { Valuer } from '../greedy/duel';
import { directWorth, oddsFor, outcomesFor } from '../greedy/worth';
import { shareAtStake } from './nerve';
import { WEIGHT } from './weights';

const FAILS_CHECK = expected(D6, (face) => Number(face < SHIELD_CHECK));

/** The mean of a loss, against a defender who makes a Shield Break whenever it can and that loses less. */
function meanLoss(plan: AttackPlan, lossOf: (outcome: Outcome) => number, shieldWorth: number): number {
  if (!plan.shield) return expected(outcomesFor(plan), lossOf);
  const least = (outcome: Outcome) =>
    Math.min(lossOf(outcome), lossOf({ damage: Math.floor(outcome.damage / 2), criticals: 0 }) + shieldWorth);
  const unspared = () =>
    expected(outcomesFor({ ...plan, shield: null }), (outcome) => lossOf(outcome) - least(outcome));
  return expected(outcomesFor(plan), least) + (penetrates(plan) ? FAILS_CHECK * unspared() : 0);
}

function killer(battle: Battle, plan: AttackPlan) {
  const target = unitOf(battle, plan.target);
  return ({ damage, criticals }: Outcome) =>
    damage >= target.integrity
      ? 1
      : criticals > 0 && plan.situation.mode !== 'aimed'
        ? chanceOfFatal(chartOf(battle, target), target.wounds, criticals)
        : 0;
}

export function killOf(battle: Battle, plan: AttackPlan): number {
  return unitOf(battle, plan.target).limbs ? oddsFor(battle, plan).kill : meanLoss(plan, killer(battle, plan), 0);
}

/** In points. A unit fights as well on its last Integrity as on its first. */
export function harmOf(battle: Battle, plan: AttackPlan): number {
  const target = unitOf(battle, plan.target);
  if (target.limbs) return directWorth(battle, plan);
  const { points, integrity } = sheetOf(battle, target);
  const wear = (damage: number) => ((1 - WEIGHT.kill) * damage) / integrity;
  const [kills, shaken] = [killer(battle, plan), 0.75 * shareAtStake(battle, target)];
  function lossOf(outcome: Outcome): number {
    const kill = kills(outcome);
    return (
      kill * (WEIGHT.kill + wear(target.integrity)) +
      (1 - kill) *
        (wear(outcome.damage) +
          outcome.criticals * WEIGHT.critical * (plan.situation.mode === 'aimed' ? 2 : 1) +
          (outcome.criticals > 0 || (outcome.damage > 0 && target.integrity - outcome.damage === 1) ? shaken : 0))
    );
  }
  return points * meanLoss(plan, lossOf, WEIGHT.shield);
}

export let harmOfBlow: Valuer = (battle, { attack }) => harmOf(battle, planAttack(battle, attack));
const valuers = new Map<string, Valuer>();
export const valuer = (): Valuer => {
  const k = WEIGHT.kill + ' ' + WEIGHT.shield + WEIGHT.morale + WEIGHT.critical;
  if (!valuers.has(k)) valuers.set(k, (b, x) => harmOfBlow(b, x));
  return valuers.get(k)!;
};
