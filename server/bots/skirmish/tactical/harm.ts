import { D6, expected } from '#shared/engine/chance';
import type { AttackPlan } from '#shared/skirmish/attack/attack';
import { forecast } from '#shared/skirmish/attack/forecast';
import { outcomesOf } from '#shared/skirmish/attack/odds';
import { penetrates } from '#shared/skirmish/attack/hits';
import type { Outcome } from '#shared/skirmish/attack/odds';
import { afterShieldBreak } from '#shared/skirmish/attack/outcome';
import { planAttack } from '#shared/skirmish/attack/plan';
import { SHIELD_CHECK } from '#shared/skirmish/attack/shields';
import type { Battle } from '#shared/skirmish/battle';
import { chanceOfFatal, chartOf } from '#shared/skirmish/damage/chart';
import { sheetOf, unitOf } from '#shared/skirmish/units';
import type { Valuer } from '../greedy/duel';
import { directWorth } from '../greedy/worth';
import { shareAtStake } from './nerve';

/** Shares of a unit's points. It fights as well on its last Integrity as on its first, so much is for destroying it. */
const SHARE = { integrity: 0.6, destruction: 0.4, critical: 0.1, shield: 0.18 };

/** Below 1, each point of Integrity is worth more than the one before, so the wounded draw fire. */
const FRAILTY = 0.7;

const FAILS_CHECK = expected(D6, (face) => Number(face < SHIELD_CHECK));

type Loss = (outcome: Outcome) => number;

/** Against a defender who makes a Shield Break whenever it may and that loses less. */
function meanLoss(plan: AttackPlan, lossOf: Loss, shieldWorth: number): number {
  if (!plan.shield) return expected(outcomesOf(plan), lossOf);
  const least: Loss = (outcome) => Math.min(lossOf(outcome), lossOf(afterShieldBreak(outcome)) + shieldWorth);
  const softened = expected(outcomesOf(plan), least);
  if (!penetrates(plan)) return softened;
  // A shield that fails its check cannot be broken either.
  const unshielded = outcomesOf({ ...plan, shield: null });
  return softened + FAILS_CHECK * expected(unshielded, (outcome) => lossOf(outcome) - least(outcome));
}

function deadliness(battle: Battle, plan: AttackPlan): Loss {
  const target = unitOf(battle, plan.target);
  return ({ damage, criticals }) => {
    if (damage >= target.integrity) return 1;
    const isRolled = criticals > 0 && plan.situation.mode !== 'aimed';
    return isRolled ? chanceOfFatal(chartOf(battle, target), target.wounds, criticals) : 0;
  };
}

export const chanceToKill = (battle: Battle, plan: AttackPlan): number =>
  unitOf(battle, plan.target).limbs ? forecast(battle, plan).kill : meanLoss(plan, deadliness(battle, plan), 0);

/** What an attack is expected to do to its target, in points, its shield and its morale included. */
export function harmOf(battle: Battle, plan: AttackPlan): number {
  const target = unitOf(battle, plan.target);
  if (target.limbs) return directWorth(battle, plan);
  const { points, integrity } = sheetOf(battle, target);
  const [kills, fright] = [deadliness(battle, plan), shareAtStake(battle, target)];
  const leftAfter = (damage: number) => (Math.max(0, target.integrity - damage) / integrity) ** FRAILTY;
  const wear = (damage: number) => SHARE.integrity * (leftAfter(0) - leftAfter(damage));

  const lossOf: Loss = (outcome) => {
    const { damage, criticals } = outcome;
    const mustCheck = criticals > 0 || (damage > 0 && target.integrity - damage === 1);
    const wounds = wear(damage) + criticals * SHARE.critical + (mustCheck ? fright : 0);
    const kill = kills(outcome);
    return kill * (SHARE.destruction + wear(target.integrity)) + (1 - kill) * wounds;
  };
  return points * meanLoss(plan, lossOf, SHARE.shield);
}

export const harmOfBlow: Valuer = (battle, { attack }) => harmOf(battle, planAttack(battle, attack));
