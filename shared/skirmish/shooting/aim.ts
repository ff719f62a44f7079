import { isRefusal, refuse, type Refusal } from '../../engine/refusal';
import type { RangedWeapon } from '../../formats/weapon';
import { within } from '../../geometry/measure';
import type { Attack, ShotSituation } from '../attack/attack';
import type { Battle, Unit } from '../battle';
import { inches } from '../figures';
import { heightAtScale } from '../scale';
import { inArc } from '../sight/arc';
import { enemyInSight, type SeenEnemy } from '../sight/targets';
import { hasTag, weaponOf, whyNotReady } from '../weapons';

export type Shot = Attack & { weapon: RangedWeapon; situation: ShotSituation };

/** r.elevation */
const HIGH_GROUND = 2;

export function readyGun(battle: Battle, unit: Unit, id: string): RangedWeapon | Refusal {
  const weapon = weaponOf(battle, unit, id);
  if (isRefusal(weapon)) return weapon;
  if (weapon.kind === 'melee') return refuse(`${weapon.name}: a close combat weapon. Charge to use it.`);
  return whyNotReady(unit, weapon) ?? weapon;
}

export const canSnipe = (unit: Unit, weapon: RangedWeapon): boolean => hasTag(weapon, 'sniper') && !unit.turn.moved;

/** Measures a shot at an enemy already known to be in Sight. */
export function shotAt(battle: Battle, unit: Unit, weapon: RangedWeapon, seen: SeenEnemy): Shot | Refusal {
  const { target, distance, hidden, cover, reasons } = seen;
  const [least, most] = weapon.range;
  const away = `${inches(distance)} inches away`;
  if (!within(distance, most * 2))
    return refuse(`${away}; this weapon reaches ${most * 2}, twice its range of ${most}.`);
  const tooNear = !within(least, distance);
  if (tooNear && weapon.class === 'explosive')
    return refuse(`${away}; an Explosive weapon needs its minimum of ${least}.`);

  const situation: ShotSituation = {
    mode: 'shoot',
    distance,
    hidden,
    cover,
    coverReasons: reasons,
    outOfRange: tooNear || !within(distance, most),
    elevated: within(heightAtScale(battle.terms, HIGH_GROUND), unit.pose.y - target.pose.y),
    faced: inArc(target.pose, unit.pose),
    sniping: canSnipe(unit, weapon),
  };
  return { attacker: unit.id, target: target.id, weapon, situation };
}

export function aimAt(battle: Battle, unit: Unit, weapon: RangedWeapon, target: string): Shot | Refusal {
  const seen = enemyInSight(battle, unit, target);
  return isRefusal(seen) ? seen : shotAt(battle, unit, weapon, seen);
}
