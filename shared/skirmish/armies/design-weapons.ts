import { range } from '../../engine/collections';
import { present } from '../../engine/present';
import { isRefusal, type Refusal } from '../../engine/refusal';
import type { Profile } from '../../formats/profile';
import type { Weapon } from '../../formats/weapon';
import type { Catalogue } from '../catalogue';
import { unitTypes } from '../types/all';
import { weaponIdsOf, weaponsTaken } from './arms';

export type Tables = Catalogue['weapons'];

/** A weapon from the tables, or one whose figures are its own. */
export type WeaponEntry = Profile['weapons'][number];

/** The figures that an entry would have on a profile, or why it cannot be had. */
export function figuresOfEntry(profile: Profile, entry: WeaponEntry, tables: Tables): Weapon | Refusal {
  const armed = { ...profile, weapons: [entry] };
  const weapons = weaponsTaken(weaponIdsOf(armed), armed, tables);
  return isRefusal(weapons) ? weapons : present(weapons[0], 'a weapon');
}

/** A second of the same kind is numbered. A machine with no hands mounts it. */
export function withWeapon(profile: Profile, { id: table, name }: Weapon): Profile {
  const ids = weaponIdsOf(profile);
  const number = range(ids.length + 3).find((count) => count > 1 && !ids.includes(`${table}-${count}`));
  const entry: WeaponEntry = {
    table,
    ...(ids.includes(table) && { id: `${table}-${number}`, name: `${name} ${number}` }),
    ...(!unitTypes[profile.type].isSuit && { mount: 'mounted' }),
  };
  return { ...profile, weapons: [...profile.weapons, entry] };
}

/** No ability goes on designating it. */
export function withoutWeapon(profile: Profile, place: number): Profile {
  const gone = weaponIdsOf(profile)[place];
  return {
    ...profile,
    weapons: profile.weapons.toSpliced(place, 1),
    abilities: profile.abilities.map(({ weapon, weapons, ...taken }) => ({
      ...taken,
      ...(weapon && weapon !== gone && { weapon }),
      ...(weapons && { weapons: weapons.filter((id) => id !== gone) }),
    })),
  };
}

/** All that bears on play and price, but for the mount, which any entry may change. */
const signatureOf = (weapon: Weapon) =>
  JSON.stringify([
    ...[weapon.class, weapon.dice, weapon.accuracy, weapon.critical, weapon.damage, weapon.points],
    weapon.kind === 'ranged' ? weapon.range : weapon.dexterity,
    weapon.tags.toSorted(),
  ]);

/** A table's entry that goes by a weapon's id, name and mount. */
export const entryFrom = (table: string, { id, name, mount }: Weapon): WeaponEntry => ({ table, id, name, mount });

/** The same weapon as an entry from the tables, if they have one with its figures. */
export function asListed(weapon: Weapon, tables: Tables): WeaponEntry | undefined {
  const match = [...tables.values()].find((listed) => signatureOf(listed) === signatureOf(weapon));
  return match && entryFrom(match.id, weapon);
}
