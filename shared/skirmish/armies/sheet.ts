import { sum } from '../../engine/collections';
import { lookUp } from '../../engine/look-up';
import { allOrRefusal, isRefusal, refuse, type Refusal } from '../../engine/refusal';
import type { ArmyUnit } from '../../formats/army';
import type { Profile } from '../../formats/profile';
import type { Weapon } from '../../formats/weapon';
import { abilities } from '../abilities/all';
import { SHIELDS } from '../attack/shields';
import type { Catalogue } from '../catalogue';
import type { Sheet } from '../terms';

type Content = Pick<Catalogue, 'profiles' | 'weapons'>;

const BUILDS: Record<Profile['type'], Sheet['build']> = {
  suit: { shape: 'suit', height: 5, base: 120 },
  'mobile-fighter': { shape: 'suit', height: 5, base: 120 },
  sd: { shape: 'suit', height: 3, base: 80 },
  mega: { shape: 'suit', height: 8, base: 160 },
  'mobile-armour': { shape: 'bulk', height: 8, base: 160 },
  aircraft: { shape: 'wings', height: 1.2, base: 120 },
  spacecraft: { shape: 'wings', height: 2, base: 120 },
  vehicle: { shape: 'hull', height: 1.5, base: 90 },
  infantry: { shape: 'cluster', height: 0.5, base: 60 },
  swarm: { shape: 'cluster', height: 1.2, base: 60 },
};

const SNIPER_POINTS = 10;

/** r.rank-cost: 10, 30, 60 and so on, up to 550 at rank 10. */
const rankPoints = (rank = 0) => 5 * rank * (rank + 1);

/** r.base-cost */
function basePointsOf({ printedCost, move, integrity, armour, shield }: Profile): number {
  return printedCost ?? (move + integrity + armour.dice) * 10 + (shield ? SHIELDS[shield].points : 0);
}

function weaponFrom(entry: Profile['weapons'][number], content: Content): Weapon | Refusal {
  if (!('table' in entry)) return entry;
  const { table, sniper, ...renamed } = entry;
  const generic = lookUp(content.weapons, table, 'weapon');
  if (isRefusal(generic)) return generic;
  const weapon = { ...generic, ...renamed };
  if (!sniper) return weapon;
  // tag.sniper-cost
  if (weapon.class !== 'beam' && !table.endsWith('cannon'))
    return refuse(`${weapon.name}: only cannons and Beams snipe.`);
  return { ...weapon, tags: [...weapon.tags, 'sniper'], points: weapon.points + SNIPER_POINTS };
}

function weaponsOf(unit: ArmyUnit, profile: Profile, content: Content): Weapon[] | Refusal {
  const offered = allOrRefusal(profile.weapons.map((entry) => weaponFrom(entry, content)));
  if (isRefusal(offered)) return offered;
  const byId = new Map(offered.map((weapon) => [weapon.id, weapon]));
  return allOrRefusal(unit.weapons.map((id) => lookUp(byId, id, `${profile.name} weapon`)));
}

const ofKind = (kind: 'ability' | 'trait') => new Map([...abilities].filter(([, rule]) => rule.kind === kind));

export function sheetFor(unit: ArmyUnit, content: Content): Sheet | Refusal {
  const profile = lookUp(content.profiles, unit.profile, 'profile');
  if (isRefusal(profile)) return profile;
  const weapons = weaponsOf(unit, profile, content);
  if (isRefusal(weapons)) return weapons;
  const rules = allOrRefusal([
    ...profile.abilities.map(({ id }) => lookUp(ofKind('ability'), id, 'ability')),
    ...unit.pilot.traits.map((id) => lookUp(ofKind('trait'), id, 'trait')),
  ]);
  if (isRefusal(rules)) return rules;

  const { id, name, derived, faction, tags, move, boost, integrity, armour, shield, miniature, type, transport } =
    profile;
  const basePoints = basePointsOf(profile);
  const extras = [
    ...weapons.map(({ points }) => points),
    ...rules.map(({ points }, index) => points * (profile.abilities[index]?.level ?? 1)),
    rankPoints(unit.pilot.rank),
  ];
  return {
    name: unit.name ?? name,
    profile: { id, name, derived },
    ...{ faction, tags, move, boost, integrity, armour, shield, miniature, type, transport },
    ...{ build: BUILDS[type], flank: null, locations: profile.locations ?? null, fists: profile.fists ?? true },
    ...{ squad: null, launcher: null, parent: null, group: null },
    weapons,
    abilities: [...profile.abilities, ...unit.pilot.traits.map((trait) => ({ id: trait }))],
    commander: unit.commander,
    pilot: unit.pilot,
    basePoints,
    points: basePoints + sum(extras),
  };
}
