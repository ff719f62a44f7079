import { range } from '../../engine/collections';
import { type Miniature, miniatureSchema } from '../../formats/miniature';
import type { AbilityTaken, Profile, Units, UnitTypeId } from '../../formats/profile';
import { abilities, abilitiesOfKind } from '../abilities/all';
import type { Ability } from '../hooks/rule';
import { unitTypes } from '../types/all';
import { weaponIdsOf } from './arms';
import { asListed, type Tables, type WeaponEntry } from './design-weapons';
import { FACTIONS } from './factions';
import { integrityFor, speedsAt } from './guide';

/** The guide is for machines. It has nothing to say of a squad or a swarm. */
// prettier-ignore
export const DESIGNED_TYPES: UnitTypeId[] = [
  'suit', 'mobile-fighter', 'sd', 'mega', 'mobile-armour', 'vehicle', 'aircraft', 'spacecraft',
];

const LIVERIES = {
  earth: {
    ...{ family: 'angular', head: 'crested', shoulders: 'layered', legs: 'armoured' },
    paint: { main: '#eeeee8', second: '#2a56b0', trim: '#c8402f', glow: '#ffe680' },
  },
  zeon: {
    ...{ family: 'rounded', head: 'horned', chest: 'piped', shoulders: 'spiked', legs: 'piped' },
    paint: { main: '#6f9a55', second: '#35522f', trim: '#cdb67c', glow: '#ff5c8a' },
  },
};

export const asDesign = (profile: Profile): Units => ({ format: 'sortie/units', version: 1, units: [profile] });

/** A plain, legal suit to start from. The client draws its id with `freshDesignId`. */
export const newDesign = (faction: string, id: string): Units =>
  asDesign({
    ...{ id, name: 'New suit', faction, type: 'suit', tags: [], derived: [], transport: 0 },
    ...{ move: 6, boost: 12, integrity: 6, armour: { dice: 3, on: 4 }, shield: null },
    abilities: [],
    weapons: [{ table: 'medium-gun' }],
    miniature: miniatureSchema.parse(LIVERIES[FACTIONS.get(faction)?.power ?? 'earth']),
  });

/** The kits whose miniatures have the shape of a type. Every kit but the suits' is named after its type. */
export const familiesFor = (type: UnitTypeId): Miniature['family'][] =>
  unitTypes[type].isSuit ? ['angular', 'rounded'] : [type as Miniature['family']];

/** A machine with no hands mounts every weapon. Given hands again, it holds those that the tables have carried. */
function remounted(entry: WeaponEntry, hasHands: boolean): WeaponEntry {
  if (!hasHands) return { ...entry, mount: 'mounted' };
  if (!('table' in entry)) return entry;
  const { mount: _mount, ...listed } = entry;
  return listed;
}

const isDrive = ({ id }: AbilityTaken) => Boolean(abilities.get(id)?.drive);

/** It pays for nothing that the new type gives it. A new vehicle moves as its chassis suggests. */
function abilitiesAfter({ type: was, abilities: taken }: Profile, type: UnitTypeId, miniature: Miniature) {
  const kept = taken.filter(
    (each) => !unitTypes[type].innate.includes(each.id) && !(was === 'vehicle' && isDrive(each)),
  );
  const drive = miniature.family === 'vehicle' && !kept.some(isDrive) ? [{ id: miniature.chassis }] : [];
  return [...kept, ...drive.filter(isDrive)];
}

/** Keeps what the new type can use, and gives it what it must have. */
export function withType(profile: Profile, type: UnitTypeId): Profile {
  const { locations, length: _length, flank: _flank, fists: _fists, ...rest } = profile;
  const { armour, integrity, move, weapons } = profile;
  const [{ isSuit, locations: isLocated }, families] = [unitTypes[type], familiesFor(type)];
  const limb = { integrity: Math.ceil(integrity / 2), armour };
  const miniature = families.includes(profile.miniature.family)
    ? profile.miniature
    : miniatureSchema.parse({ family: families[0], paint: profile.miniature.paint });
  return {
    ...rest,
    type,
    miniature,
    boost: type === 'vehicle' || move === 0 ? null : 2 * move,
    ...(isLocated && { locations: locations ?? { head: limb, arm: limb, leg: limb } }),
    ...(isSuit ? { transport: 0 } : { shield: null }),
    weapons: isSuit === unitTypes[profile.type].isSuit ? weapons : weapons.map((entry) => remounted(entry, isSuit)),
    abilities: abilitiesAfter(profile, type, miniature),
  };
}

export const withMove = (profile: Profile, move: number): Profile => ({
  ...profile,
  move,
  boost: profile.boost && 2 * move,
});

/** Every whole speed, in km/h, that the guide turns into a Move. */
export const speedsGiving = (move: number): number[] =>
  range(1000).filter((speed) => speed > 0 && speedsAt(speed).move === move);

/** A hero stays a hero: Integrity keeps its distance from the usual, as far as the new range allows. */
export function withArmour(profile: Profile, armour: Profile['armour']): Profile {
  if (profile.locations) return { ...profile, armour };
  const { least, usual, most } = integrityFor(armour);
  const integrity = usual + profile.integrity - integrityFor(profile.armour).usual;
  return { ...profile, armour, integrity: Math.max(least, Math.min(most, integrity)) };
}

/** What it could still buy. An ability that is named after a type comes only with that type. */
export const abilitiesOnOffer = ({ type, abilities: taken }: Profile): Ability[] =>
  [...abilitiesOfKind('ability').values()].filter(
    ({ id, granted }) =>
      !granted && !(id in unitTypes) && !unitTypes[type].innate.includes(id) && !taken.some((each) => each.id === id),
  );

/** At its first level, and for the first weapon if it needs one. */
export function withAbility(profile: Profile, { id, levels, names }: Ability): Profile {
  const [weapon] = weaponIdsOf(profile);
  const designated = names && weapon && (names === 'weapons' ? { weapons: [weapon] } : { weapon });
  const taken: AbilityTaken = { id, ...(levels && { level: 1 }), ...designated };
  return { ...profile, abilities: [...profile.abilities, taken] };
}

/** The same figures under the guide's prices. Where they depart from the guide, the design's problems say so. */
export function copiedAsDesign(profile: Profile, id: string, tables: Tables): Units {
  const {
    source: _source,
    printedCost: _cost,
    commandPoints: _command,
    flank: _flank,
    shieldChoices,
    ...rest
  } = profile;
  return asDesign({
    ...rest,
    id,
    derived: [],
    shield: profile.shield ?? shieldChoices?.[0]?.size ?? null,
    abilities: profile.abilities.map(({ points: _points, weapons, ...taken }) =>
      taken.weapon || !weapons ? taken : { ...taken, weapons },
    ),
    weapons: profile.weapons.map((entry) => ('table' in entry ? entry : (asListed(entry, tables) ?? entry))),
  });
}
