import { unique } from '../../../engine/collections';
import { isRefusal } from '../../../engine/refusal';
import type { ArmyUnit, Pilot } from '../../../formats/army';
import type { Profile } from '../../../formats/profile';
import type { Weapon } from '../../../formats/weapon';
import { hasRuleFor } from '../../hooks/ask';
import { hasTag } from '../../weapons';
import { weaponIdsOf, weaponsTaken } from '../arms';
import { problemsOfUnit } from '../checks';
import { type Content, sheetFor } from '../sheet';
import { bareUnit } from './units';

/** The least that lets a unit use its launcher. */
const FUNNEL_PILOT: Pilot = { rank: 1, traits: [], heroics: ['newtype-1'] };

export function weaponsOffered(profile: Profile, content: Content): Weapon[] {
  const weapons = weaponsTaken(unique(weaponIdsOf(profile)), profile, content.weapons);
  return isRefusal(weapons) ? [] : weapons;
}

/** The unit's weapons stay in the profile's order, whichever was ticked first. */
export function toggleWeapon({ weapons }: ArmyUnit, offered: Weapon[], id: string): string[] {
  return offered.map((weapon) => weapon.id).filter((each) => weapons.includes(each) !== (each === id));
}

function countProblems(unit: ArmyUnit, content: Content): number {
  const sheet = sheetFor(unit, content);
  return isRefusal(sheet) ? Infinity : problemsOfUnit(sheet, sheet.faction, false, []).filter(Boolean).length;
}

/** All that is built in, the first gun and the first melee weapon, less any that would make the unit illegal. */
export function usualLoad(profile: Profile, content: Content): ArmyUnit {
  const offered = weaponsOffered(profile, content);
  const carried = offered.filter(({ mount }) => mount === 'carried');
  const guns = carried.filter(({ kind }) => kind === 'ranged');
  const wanted = [
    guns.find((gun) => !hasTag(gun, 'disposable')) ?? guns[0],
    carried.find(({ kind }) => kind === 'melee'),
    ...offered.filter(({ mount }) => mount === 'mounted'),
  ].filter((weapon) => weapon !== undefined);

  let unit = bareUnit(profile.id);
  const unarmed = countProblems(unit, content);
  for (const { id } of wanted) {
    const armed = { ...unit, weapons: toggleWeapon(unit, offered, id) };
    if (countProblems(armed, content) <= unarmed) unit = armed;
  }

  const sheet = profile.launcher && sheetFor(unit, content);
  return sheet && !isRefusal(sheet) && !hasRuleFor(sheet, 'isNewtype') ? { ...unit, pilot: FUNNEL_PILOT } : unit;
}
