import { expected } from '#shared/engine/chance';
import { cachedByIdentity, sum } from '#shared/engine/collections';
import { type AttackPlan, isShot } from '#shared/skirmish/attack/attack';
import { type Forecast, forecast } from '#shared/skirmish/attack/forecast';
import { diceIn } from '#shared/skirmish/attack/odds';
import { aboutAttack, planAttack } from '#shared/skirmish/attack/plan';
import { splashAttack } from '#shared/skirmish/attack/splash';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { ActionCommand } from '#shared/skirmish/commands';
import { ask } from '#shared/skirmish/hooks/ask';
import type { Terms } from '#shared/skirmish/terms';
import { risksOf } from '#shared/skirmish/turn/risks';
import { areEnemies, sheetOf, unitOf } from '#shared/skirmish/units';
import { memo, type Memo } from '#shared/engine/memo';

/** All is weighed in army points. These are the shares of a unit's cost that each kind of harm stands for. */
const SHARE = { integrity: 0.65, destruction: 0.35, critical: 0.1 };

/** Damage counts for this much against a unit with locations, as some of it falls on limbs. */
const SPREAD = 0.75;

/** Hurting a friend is felt more than hurting an enemy. */
const LOYALTY = 1.5;

export function worthOfDamage(battle: Battle, target: Unit, damage: number): number {
  const { points, integrity } = sheetOf(battle, target);
  const lost = Math.min(damage, target.integrity);
  return points * ((SHARE.integrity * lost) / integrity + (lost === target.integrity ? SHARE.destruction : 0));
}

export const worthOfCritical = (battle: Battle, unit: Unit): number => SHARE.critical * sheetOf(battle, unit).points;

/** What the dice that are rolled before an action are expected to cost. Any action may be lost, so that is left out. */
export const costOfRisks = (battle: Battle, unit: Unit, command: ActionCommand): number =>
  sum(
    risksOf(battle, unit, command).map(({ value: { on, costs } }) =>
      costs === 'action' ? 0 : (worthOfDamage(battle, unit, costs) * (7 - on)) / 6,
    ),
  );

export function worthOfOdds(battle: Battle, target: Unit, { damage, kill, critical }: Forecast): number {
  if (target.limbs) {
    const { points } = sheetOf(battle, target);
    const wear = expected(damage, (dealt) => worthOfDamage(battle, target, Math.min(dealt, target.integrity - 1)));
    return (
      wear * SPREAD +
      kill * worthOfDamage(battle, { ...target, integrity: 1 }, 1) +
      critical * (1 - kill) * SHARE.critical * points
    );
  }
  const killedByDamage = expected(damage, (dealt) => Number(dealt >= target.integrity));
  return (
    expected(damage, (dealt) => worthOfDamage(battle, target, dealt)) +
    Math.max(0, kill - killedByDamage) * worthOfDamage(battle, target, target.integrity) +
    critical * (1 - kill) * SHARE.critical * sheetOf(battle, target).points
  );
}

/** Harm to a unit, as a gain or a loss to one side. */
export const harmFor = (battle: Battle, side: Pick<Unit, 'seat'>, victim: Unit, harm: number): number =>
  areEnemies(battle, side, victim) ? harm : -harm * LOYALTY;

const worthsUnder = cachedByIdentity<Terms, Memo<number>>(() => memo(5000));

/** What an attack is expected to do to its own target. */
export function directWorth(battle: Battle, plan: AttackPlan): number {
  const target = unitOf(battle, plan.target);
  const work = () => worthOfOdds(battle, target, forecast(battle, plan));
  // A shot at a unit with locations is planned again for each, so more than its dice bears on it.
  if (target.limbs || !isShot(plan.situation)) return work();
  return worthsUnder(battle.terms)(
    `${diceIn(plan)} ${target.id} ${target.integrity} ${Object.values(target.wounds)}`,
    work,
  );
}

/** What it is expected to do to everybody else, friends included. */
export function splashWorth(battle: Battle, plan: AttackPlan): number {
  const about = aboutAttack(battle, plan);
  const afterDealing = (damage: number) =>
    ask(battle, about.attacker, 'afterDamage', { ...about, damage })
      .flatMap(({ value }) => value)
      .flatMap((consequence) =>
        consequence.type === 'splash' ? [planAttack(battle, splashAttack(battle, consequence))] : [],
      )
      .map((splash) => harmFor(battle, about.attacker, unitOf(battle, splash.target), directWorth(battle, splash)));
  return expected(forecast(battle, plan).damage, (damage) => (damage > 0 ? sum(afterDealing(damage)) : 0));
}

/** All that an attack gains the attacker's side, whoever it falls on. */
export const fullWorth = (battle: Battle, plan: AttackPlan): number =>
  harmFor(battle, unitOf(battle, plan.attacker), unitOf(battle, plan.target), directWorth(battle, plan)) +
  splashWorth(battle, plan);
