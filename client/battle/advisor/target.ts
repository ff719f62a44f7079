import { rankedBy } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import type { RangedWeapon } from '#shared/formats/weapon';
import type { Pose } from '#shared/geometry/measure';
import type { AttackPlan } from '#shared/skirmish/attack/attack';
import { explainAttack } from '#shared/skirmish/attack/explain';
import { forecast, type Forecast } from '#shared/skirmish/attack/forecast';
import type { Unit } from '#shared/skirmish/battle';
import type { CommandOf } from '#shared/skirmish/commands';
import { chance } from '#shared/skirmish/figures';
import { offersTo } from '#shared/skirmish/hooks/offers';
import { inMeleeRange } from '#shared/skirmish/melee/range';
import { planMove } from '#shared/skirmish/movement/plan';
import type { BattleView } from '#shared/skirmish/prompts';
import { aimAt, canSnipe } from '#shared/skirmish/shooting/aim';
import { canBeAimed, planAimedShot } from '#shared/skirmish/shooting/aimed-shot';
import { planShooting, planShot } from '#shared/skirmish/shooting/shoot';
import { sighting, type Sighting } from '#shared/skirmish/sight/sight';
import type { UnitId } from '#shared/skirmish/terms';
import { sheetOf, unitOf } from '#shared/skirmish/units';
import { hasTag } from '#shared/skirmish/weapons';
import { offer, type Offered } from './offer';
import { supposing } from './supposing';

export interface ShotAdvice {
  weapon: RangedWeapon;
  /** Given even for a weapon that is stowed or empty, so that weapons can be compared. */
  working: { plan: AttackPlan; odds: Forecast } | null;
  fire: Offered;
  variants: Offered[];
}

export interface TargetAdvice {
  unit: UnitId;
  target: UnitId;
  fromGhost: boolean;
  sighting: Sighting;
  /** The best that can be fired comes first. */
  shots: ShotAdvice[];
  others: Offered[];
}

function adviseShot(battle: BattleView, unit: Unit, target: UnitId, weapon: RangedWeapon): ShotAdvice {
  const shot = aimAt(battle, unit, weapon, target);
  const plan = isRefusal(shot) ? shot : planShot(battle, shot);
  const command = { type: 'shoot' as const, unit: unit.id, weapon: weapon.id, targets: [{ unit: target }] };
  const fire = offer(battle, 'Fire', command);
  if (isRefusal(plan)) return { weapon, working: null, fire: { ...fire, refused: plan.refused }, variants: [] };

  const aimed = { type: 'aimed-shot' as const, unit: unit.id, weapon: weapon.id, target };
  const aim = planAimedShot(battle, unit, aimed);
  const odds = isRefusal(aim) ? '' : `: ${chance(forecast(battle, aim).critical)} to hit`;
  const variants = [
    ...(canSnipe(unit, weapon) ? [offer(battle, 'Fire without sniping', { ...command, snipe: false })] : []),
    ...(canBeAimed(weapon) ? [offer(battle, `Aimed Shot${odds}`, aimed)] : []),
  ];
  return { weapon, working: { plan, odds: forecast(battle, plan) }, fire, variants };
}

/** A Charge is offered only if it would arrive. */
function charges(battle: BattleView, unit: Unit, target: Unit): Offered[] {
  if (inMeleeRange(battle, unit, target))
    return [offer(battle, 'Fight', { type: 'fight', unit: unit.id, target: target.id })];
  const to = { x: target.pose.x, z: target.pose.z };
  const pace = (['move', 'boost'] as const).find((each) => {
    const plan = planMove(battle, unit, each, to);
    return !isRefusal(plan) && plan.charges.includes(target.id);
  });
  return pace ? [offer(battle, pace === 'move' ? 'Charge' : 'Charge by Boost', { type: pace, unit: unit.id, to })] : [];
}

function otherActions(battle: BattleView, unit: Unit, target: Unit): Offered[] {
  const about = { unit: unit.id, target: target.id };
  return [
    ...charges(battle, unit, target),
    ...sheetOf(battle, unit)
      .weapons.filter((weapon) => hasTag(weapon, 'piercing-strike'))
      .map(({ id }) => offer(battle, 'Piercing Strike', { type: 'piercing-strike', ...about, weapon: id })),
    ...offersTo(battle, unit)
      .filter(({ action }) => action.reach !== undefined)
      .map(({ id, name }) => offer(battle, name, { type: 'use', ...about, rule: id })),
  ];
}

/** A pool shared among several targets, with the odds against each. */
export function adviseSplit(battle: BattleView, command: CommandOf<'shoot'>) {
  const plans = planShooting(battle, unitOf(battle, command.unit), command);
  const odds = isRefusal(plans)
    ? []
    : plans.map((plan) => ({ target: plan.target, pool: explainAttack(plan).headline, ...forecast(battle, plan) }));
  return { fire: offer(battle, 'Fire', command), odds };
}

export function adviseTarget(now: BattleView, id: UnitId, targetId: UnitId, ghost: Pose | null): TargetAdvice {
  const battle = supposing(now, id, ghost);
  const [unit, target] = [unitOf(battle, id), unitOf(battle, targetId)];
  const shots = sheetOf(battle, unit)
    .weapons.filter((weapon) => weapon.kind === 'ranged')
    .map((weapon) => adviseShot(battle, unit, targetId, weapon));
  const worth = ({ working, fire }: ShotAdvice) => (fire.refused ? 0 : 100) + (working?.odds.meanDamage ?? -1);
  return {
    unit: id,
    target: targetId,
    fromGhost: ghost !== null,
    sighting: sighting(battle, unit, target),
    shots: rankedBy(shots, worth),
    others: ghost ? [] : otherActions(battle, unit, target),
  };
}
