import type { MeleeWeapon, Weapon } from '../../formats/weapon';
import type { Battle, Unit } from '../battle';
import { anySays } from '../hooks/ask';
import { hasInArc } from '../sight/facing';
import { sheetOf } from '../units';
import { hasTag, readyWeapons } from '../weapons';

/** r.unarmed */
export const FISTS: MeleeWeapon = {
  id: 'unarmed',
  name: 'Fists',
  kind: 'melee',
  class: 'solid',
  mount: 'mounted',
  tags: [],
  dexterity: 0,
  dice: 1,
  accuracy: 4,
  critical: 6,
  damage: 2,
  points: 0,
  look: 'built-in',
};

export const isUnarmed = (weapon: Weapon): boolean => weapon.id === FISTS.id;

/** r.point-blank: all that a unit could fight this foe with. Never empty. */
export function armsAgainst(battle: Battle, unit: Unit, foe: Unit): Weapon[] {
  const ready = readyWeapons(battle, unit).filter((weapon) => !anySays(battle, unit, 'weaponDenied', { weapon }));
  const blades = ready.filter(({ kind }) => kind === 'melee');
  const guns = hasInArc(battle, unit, foe.pose)
    ? ready.filter((weapon) => weapon.kind === 'ranged' && hasTag(weapon, 'point-blank'))
    : [];
  return blades.length > 0 ? [...blades, ...guns] : [...guns, FISTS];
}

/** r.no-weapon */
export const isHarmless = (battle: Battle, unit: Unit, weapon: Weapon, foe: Unit): boolean =>
  isUnarmed(weapon) && !sheetOf(battle, unit).fists && !anySays(battle, unit, 'brawls', { foe });

/** A suit left to its fists was caught unready; a machine that never had a blade is as ready as it gets. */
export const countsAsEquipped = (battle: Battle, unit: Unit, weapon: Weapon): boolean =>
  !anySays(battle, unit, 'neverEquipped', {}) && !(isUnarmed(weapon) && sheetOf(battle, unit).fists);

export const dexterityOf = (weapon: Weapon): number => (weapon.kind === 'melee' ? weapon.dexterity : 0);
