import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { RangedWeapon, Weapon } from '../../formats/weapon';
import { within } from '../../geometry/measure';
import type { Attack, Cover, ShotSituation } from '../attack/attack';
import type { Battle, Unit } from '../battle';
import { inches } from '../figures';
import { anySays, whoSays } from '../hooks/ask';
import { heightAtScale } from '../scale';
import { hasInArc } from '../sight/facing';
import { enemyInSight, type SeenEnemy } from '../sight/targets';
import { isPieceId } from '../terrain/structures';
import { pieceInSight } from '../terrain/target';
import { hasTag, weaponOf, whyNotReady } from '../weapons';
import { whyDenied } from './denial';

export type Shot = Attack & { weapon: RangedWeapon; situation: ShotSituation };

/** r.elevation */
export const HIGH_GROUND = 2;

const ONE_BAND_LESS: Record<Cover, Cover> = {
  unobstructed: 'unobstructed',
  'in-cover': 'unobstructed',
  obstructed: 'in-cover',
};

const whyNotAGun = (weapon: Weapon) =>
  hasTag(weapon, 'bomb') ? refuse(`${weapon.name}: dropped only in a Bombing Run.`) : undefined;

/** r.air-range: two units at High Altitude are level, and one is above all else. */
export const isElevated = (battle: Battle, unit: Unit, target: Unit): boolean =>
  !anySays(battle, unit, 'elevationDenied', {}) &&
  target.altitude !== 'high' &&
  (unit.altitude === 'high' || within(heightAtScale(battle.terms, HIGH_GROUND), unit.pose.y - target.pose.y));

export function readyGun(battle: Battle, unit: Unit, id: string): RangedWeapon | Refusal {
  const weapon = weaponOf(battle, unit, id);
  if (isRefusal(weapon)) return weapon;
  if (weapon.kind === 'melee') return refuse(`${weapon.name}: a close combat weapon. Charge to use it.`);
  return whyNotAGun(weapon) ?? whyNotReady(unit, weapon) ?? whyDenied(battle, unit, weapon) ?? weapon;
}

export const canSnipe = (unit: Unit, weapon: RangedWeapon): boolean => hasTag(weapon, 'sniper') && !unit.turn.moved;

/** Measures a shot at an enemy already known to be in Sight. */
export function shotAt(battle: Battle, unit: Unit, weapon: RangedWeapon, seen: SeenEnemy): Shot | Refusal {
  const { target, distance, hidden, cover, reasons } = seen;
  const [least, most] = weapon.range;
  const away = `${inches(distance)} inches away`;
  const notAGun = whyNotAGun(weapon);
  if (notAGun) return notAGun;
  if (!within(distance, most) && anySays(battle, unit, 'rangeIsLimit', {}))
    return refuse(`${away}; it reaches ${most} at most.`);
  if (!within(distance, most * 2))
    return refuse(`${away}; this weapon reaches ${most * 2}, twice its range of ${most}.`);
  const tooNear = !within(least, distance);
  if (tooNear && weapon.class === 'explosive')
    return refuse(`${away}; an Explosive weapon needs its minimum of ${least}.`);

  // r.collapse: nothing bears on a shot at terrain but its plain Armour.
  const isUnit = !isPieceId(target.id);
  const piercing = isUnit && cover !== 'unobstructed' ? whoSays(battle, unit, 'piercesCover', { weapon }) : [];
  const situation: ShotSituation = {
    mode: 'shoot',
    distance,
    hidden,
    cover: piercing.length > 0 ? ONE_BAND_LESS[cover] : cover,
    coverReasons: [...reasons, ...piercing.map((source) => `one band less for ${source}`)],
    outOfRange: isUnit && (tooNear || !within(distance, most)),
    elevated: isUnit && isElevated(battle, unit, target),
    faced: !isUnit || hasInArc(battle, target, unit.pose),
    sniping: canSnipe(unit, weapon),
    ...(!isUnit && { unflankable: true }),
  };
  return { attacker: unit.id, target: target.id, weapon, situation };
}

/** The target is an enemy, or a piece of terrain. */
export function aimAt(battle: Battle, unit: Unit, weapon: RangedWeapon, target: string): Shot | Refusal {
  const seen = isPieceId(target) ? pieceInSight(battle, unit, target) : enemyInSight(battle, unit, target);
  return isRefusal(seen) ? seen : shotAt(battle, unit, weapon, seen);
}
