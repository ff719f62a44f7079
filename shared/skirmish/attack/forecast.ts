import { expected } from '../../engine/chance';
import type { Battle } from '../battle';
import { chanceOfTorso } from '../damage/chart';
import { unitOf } from '../units';
import type { AttackPlan } from './attack';
import { oddsOf, outcomesOf, type Odds } from './odds';

export interface Forecast extends Odds {
  /** By damage or by a Torso critical. */
  kill: number;
}

/** The odds of an attack against its target as it now stands. */
export function forecast(battle: Battle, plan: AttackPlan, outcomes = outcomesOf(plan)): Forecast {
  const { integrity, wounds } = unitOf(battle, plan.target);
  const { situation } = plan;
  const cannotKill = situation.mode === 'aimed' || (situation.mode === 'melee' && situation.harmless);
  const kill = cannotKill
    ? 0
    : expected(outcomes, ({ damage, criticals }) => (damage >= integrity ? 1 : chanceOfTorso(wounds, criticals)));
  return { ...oddsOf(outcomes), kill };
}
