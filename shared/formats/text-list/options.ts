import { range } from '../../engine/collections';
import type { Refusal } from '../../engine/refusal';
import { abilities } from '../../skirmish/abilities/all';
import type { Content } from '../../skirmish/armies/sheet';
import { SHIELDS } from '../../skirmish/attack/shields';
import type { ArmyUnit } from '../army';
import { keyOf } from '../loose-names';
import { type Profile, SHIELD_SIZES } from '../profile';
import { findNamed, type Named, unknown, withoutPoints } from './typing';

/** All that a line may name, for one profile. */
export interface Offer {
  weapons: Named[];
  /** Optional ones, and then those that it has anyway. */
  abilities: (Named & { optional?: boolean | undefined })[];
  shields: (Named & { id: NonNullable<ArmyUnit['shield']> })[];
  ownShield: Profile['shield'];
}

export const ROLES = [
  { id: 'commander', name: 'Commander' },
  { id: 'leader', name: 'Leader' },
  { id: 'commando', name: 'Commandos' },
  { id: 'sd', name: 'SD' },
] as const;

export function offerOf(profile: Profile | undefined, { weapons }: Content): Offer {
  const listed = profile?.abilities.map(({ id, optional }) => ({ id, optional, name: abilities.get(id)?.name ?? id }));
  return {
    weapons: (profile?.weapons ?? []).map((entry) =>
      'table' in entry
        ? { id: entry.id ?? entry.table, name: entry.name ?? weapons.get(entry.table)?.name ?? entry.table }
        : entry,
    ),
    abilities: [...(listed ?? []), ...(profile?.manual ?? [])],
    shields: SHIELD_SIZES.map((id) => ({ id, name: `${SHIELDS[id].name} shield` })),
    ownShield: profile?.shieldChoices ? null : (profile?.shield ?? null),
  };
}

const MOST_COPIES = 6;

/** "2x Claw" is Claw and Claw (2). A word or two will do, if only one weapon has them. */
export function takeWeapon(typed: string, unit: ArmyUnit, { weapons }: Offer): Refusal | undefined {
  const [, count = '1', name = typed] = /^(\d+) ?[x×] (.*)/i.exec(typed) ?? [];
  const key = keyOf(withoutPoints(name)).replace(/s$/, '');
  const holders = weapons.filter((weapon) => key.length > 2 && keyOf(weapon.name).includes(key));
  const first = findNamed(name, weapons) ?? (holders.length === 1 && !name.includes('{') ? holders[0] : undefined);
  if (!first) return unknown('weapon for this unit', name, weapons);
  for (const copy of range(Math.min(MOST_COPIES, Number(count))))
    unit.weapons.push(((copy > 0 && weapons.find((each) => each.name === `${first.name} (${copy + 1})`)) || first).id);
  return undefined;
}

/** Anything that the profile offers, named with no label. */
export function takeOption(typed: string, unit: ArmyUnit, offer: Offer): Refusal | undefined {
  const [role, ability] = [findNamed(typed, ROLES), findNamed(typed, offer.abilities)];
  const shield = findNamed(typed, offer.shields);
  if (role) unit[role.id] = true;
  else if (shield) Object.assign(unit, shield.id !== offer.ownShield && { shield: shield.id });
  else if (ability && !findNamed(typed, offer.weapons)) {
    if (ability.optional) (unit.abilities ??= []).push(ability.id);
  } else if (takeWeapon(typed, unit, offer))
    return unknown('weapon or option for this unit', typed, [...offer.weapons, ...offer.abilities, ...ROLES]);
  return undefined;
}
