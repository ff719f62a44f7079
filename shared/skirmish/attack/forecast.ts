import { certainly, evenly, expected, followedBy, readAs } from '../../engine/chance';
import type { Battle, HitLocation, Unit } from '../battle';
import { chanceOfFatal, chartOf } from '../damage/chart';
import { awaitsLocation, hasArmouredLocations, LOCATION_TABLE, orTorso } from '../damage/locations';
import { unitOf } from '../units';
import type { AttackPlan } from './attack';
import { type Odds, oddsOf, type Outcome, outcomesOf } from './odds';
import { planAttack } from './plan';

export interface Forecast extends Odds {
  /** By damage or by a Torso critical. */
  kill: number;
}

/** The chance that a unit is destroyed by an outcome that lands on a location. */
function chanceOfKill(battle: Battle, target: Unit, location: HitLocation, { damage, criticals }: Outcome): number {
  if (location !== 'torso') return 0;
  if (damage >= target.integrity) return 1;
  if (!hasArmouredLocations(battle, target)) return chanceOfFatal(chartOf(battle, target), target.wounds, criticals);
  return 1 - (battle.terms.options.torsoCritical === 'kills' ? 0 : 5 / 6) ** criticals;
}

/** The odds of an attack against its target as it now stands. */
export function forecast(battle: Battle, plan: AttackPlan): Forecast {
  const target = unitOf(battle, plan.target);
  const { situation } = plan;
  const cannotKill = situation.mode === 'aimed' || (situation.mode === 'melee' && situation.harmless);

  const rolled = readAs(evenly(LOCATION_TABLE), (location) => orTorso(target, location));
  const locations = target.limbs && !plan.location ? rolled : certainly(plan.location ?? 'torso');
  const landings = followedBy(locations, (location) => {
    const outcomes = outcomesOf(awaitsLocation(battle, plan) ? planAttack(battle, { ...plan, location }) : plan);
    return outcomes.map(({ value, p }) => ({ value: { ...value, location }, p }));
  });
  const kill = cannotKill
    ? 0
    : expected(landings, (landing) => chanceOfKill(battle, target, landing.location, landing));
  return { ...oddsOf(landings), kill };
}
