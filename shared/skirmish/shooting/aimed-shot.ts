import { isRefusal, refuse, type Refusal } from '../../engine/refusal';
import type { RangedWeapon } from '../../formats/weapon';
import type { AttackPlan } from '../attack/attack';
import { COVER_NAMES } from '../attack/explain';
import { planAttack } from '../attack/plan';
import type { Battle, Unit } from '../battle';
import type { CommandOf } from '../commands';
import { openParts } from '../damage/chart';
import { inches, percent } from '../figures';
import type { Action } from '../play';
import { nameOf, unitOf } from '../units';
import { hasTag } from '../weapons';
import { aimAt, readyGun } from './aim';
import { fire } from './shoot';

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
  if (outOfRange) return refuse(`${inches(distance)} inches away; an Aimed Shot needs ${weapon.range.join(' to ')}.`);
  if (cover !== 'unobstructed') {
    return refuse(`${name} is ${COVER_NAMES[cover]} (${percent(hidden)} hidden); an Aimed Shot needs it Unobstructed.`);
  }
  if (openParts(target.wounds).length === 0) return refuse(`${name} has no part left to damage.`);

  // The energy shield bars the shot from any side, so it is looked for as if the target faced the shooter.
  const situation = { ...shot.situation, mode: 'aimed' as const, sniping: false };
  const { energy } = planAttack(battle, { ...shot, situation: { ...situation, faced: true } });
  if (energy) return refuse(`${name} has an energy shield (${energy.source}), so no Beam weapon can aim at it.`);
  return planAttack(battle, { ...shot, situation });
}

export function aimedShot(battle: Battle, unit: Unit, command: CommandOf<'aimed-shot'>): Action | Refusal {
  const plan = planAimedShot(battle, unit, command);
  return isRefusal(plan) ? plan : { speed: 'slow', take: (play) => fire(play, unit, [plan]) };
}
