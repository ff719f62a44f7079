import { type Refusal, refuse } from '../engine/refusal';
import type { RangedWeapon, Weapon, WeaponTag } from '../formats/weapon';
import type { Battle, Unit } from './battle';
import type { Sheet } from './terms';
import { nameOf, sheetOf } from './units';

export const hasTag = (weapon: Weapon, tag: WeaponTag): boolean => weapon.tags.includes(tag);

export const isEquipped = (unit: Unit, weapon: Weapon): boolean =>
  weapon.mount === 'mounted' || unit.inHand === weapon.id;

export const isLoaded = (unit: Unit, weapon: Weapon): boolean => !Object.hasOwn(unit.ammunition, weapon.id);

export const readyWeapons = (battle: Battle, unit: Unit): Weapon[] =>
  sheetOf(battle, unit).weapons.filter((weapon) => isEquipped(unit, weapon) && isLoaded(unit, weapon));

export const weaponOf = (battle: Battle, unit: Unit, id: string): Weapon | Refusal =>
  sheetOf(battle, unit).weapons.find((weapon) => weapon.id === id) ??
  refuse(`${nameOf(battle, unit)} has no such weapon.`);

export function whyNotReady(unit: Unit, weapon: Weapon): Refusal | undefined {
  if (unit.ammunition[weapon.id] === 'spent') return refuse(`${weapon.name}: used up for this battle.`);
  if (!isEquipped(unit, weapon)) return refuse(`${weapon.name}: not in hand. Switch Weapon first.`);
  if (!isLoaded(unit, weapon)) return refuse(`${weapon.name}: empty. Reload first.`);
  return undefined;
}

/** What firing leaves behind, hit or miss (shoot.reload-after, tag.disposable). */
export function afterFiring(weapon: Weapon): 'empty' | 'spent' | undefined {
  if (hasTag(weapon, 'disposable')) return 'spent';
  return hasTag(weapon, 'reload-quick') || hasTag(weapon, 'reload-slow') ? 'empty' : undefined;
}

/** The weapons that can be held, one at a time. */
export const carriedBy = (battle: Battle, unit: Pick<Unit, 'id'>): Weapon[] =>
  sheetOf(battle, unit).weapons.filter(({ mount }) => mount === 'carried');

export const gunsOn = ({ weapons }: Sheet): RangedWeapon[] =>
  weapons.filter((weapon) => weapon.kind === 'ranged').filter((weapon) => !hasTag(weapon, 'bomb'));

export const bombLoadsOn = ({ weapons }: Sheet): Weapon[] => weapons.filter((weapon) => hasTag(weapon, 'bomb'));

/** r.transport: a carrier whose profile gives no capacity has room for one. */
export const withASlot = ({ transport }: Sheet): Pick<Sheet, 'transport'> => ({ transport: Math.max(1, transport) });

/** air.bomb-load: the Transport slots that bombs leave for passengers. */
export const berthsOn = (sheet: Sheet): number => sheet.transport - bombLoadsOn(sheet).length;

/** No base fits in the very corner of the table, where a unit's pose starts. */
const hasStood = ({ pose }: Unit) => pose.x > 0;

/** A unit that has already been in the battle comes back holding what it held. */
export const canDraw = (unit: Unit): boolean => unit.status === 'undeployed' || !hasStood(unit);
