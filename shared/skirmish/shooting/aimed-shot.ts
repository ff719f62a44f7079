import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { RangedWeapon } from '../../formats/weapon';
import type { AttackPlan } from '../attack/attack';
import { COVER_NAMES } from '../attack/explain';
import { planAttack } from '../attack/plan';
import type { Battle, Unit } from '../battle';
import type { CommandOf } from '../commands';
import { chartOf, openParts } from '../damage/chart';
import { inches, percent } from '../figures';
import type { Action } from '../play';
import { typeOf } from '../types/all';
import { nameOf, unitOf } from '../units';
import { hasTag } from '../weapons';
import { aimAt, readyGun } from './aim';
import { fire } from './firing';
import { planShot } from './shoot';

export const canBeAimed = (weapon: RangedWeapon): boolean => weapon.class !== 'explosive' && !hasTag(weapon, 'blast');

/** shoot.aimed-limits, shoot.aimed-energy */
export function planAimedShot(battle: Battle, unit: Unit, command: CommandOf<'aimed-shot'>): AttackPlan | Refusal {
  const weapon = readyGun(battle, unit, command.weapon);
  if (isRefusal(weapon)) return weapon;
  if (!canBeAimed(weapon)) return refuse(`${weapon.name}: an Explosive or Blast weapon cannot make an Aimed Shot.`);
  const shot = aimAt(battle, unit, weapon, command.target);
  if (isRefusal(shot)) return shot;

  const { outOfRange, distance, cover, hidden } = shot.situation;
  const target = unitOf(battle, shot.target);
  const name = nameOf(battle, target);
  if (!typeOf(battle, target).chart) return refuse(`${name} takes no criticals, so an Aimed Shot would do nothing.`);
  if (outOfRange) return refuse(`${inches(distance)} inches away; an Aimed Shot needs ${weapon.range.join(' to ')}.`);
  if (cover !== 'unobstructed') {
    return refuse(`${name} is ${COVER_NAMES[cover]} (${percent(hidden)} hidden); an Aimed Shot needs it Unobstructed.`);
  }
  if (openParts(chartOf(battle, target), target.wounds).length === 0)
    return refuse(`${name} has no part left to damage.`);

  // The energy shield bars the shot from any side, so it is looked for as if the target faced the shooter.
  const situation = { ...shot.situation, mode: 'aimed' as const, sniping: false };
  const { energy } = planAttack(battle, { ...shot, situation: { ...situation, faced: true } });
  if (energy) return refuse(`${name} has an energy shield (${energy.source}), so no Beam weapon can aim at it.`);
  return planShot(battle, { ...shot, situation });
}

export function aimedShot(battle: Battle, unit: Unit, command: CommandOf<'aimed-shot'>): Action | Refusal {
  const plan = planAimedShot(battle, unit, command);
  return isRefusal(plan) ? plan : { speed: 'slow', take: (play) => fire(play, unit, [plan]) };
}
