import { range, sum, unique } from '../../engine/collections';
import { lookUp } from '../../engine/look-up';
import { present } from '../../engine/present';
import { allOrRefusal, isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { ArmyUnit } from '../../formats/army';
import type { AbilityTaken, Profile, UnitTypeId } from '../../formats/profile';
import type { Options } from '../../formats/scenario';
import type { Weapon } from '../../formats/weapon';
import { abilities } from '../abilities/all';
import { SHIELDS } from '../attack/shields';
import type { Catalogue } from '../catalogue';
import { counted } from '../figures';
import type { Ability } from '../hooks/rule';
import type { Sheet, UnitSheet } from '../terms';
import { ACTIONS_A_TURN } from '../turn/budget';
import { unitTypes } from '../types/all';
import type { UnitType } from '../types/unit-type';
import { weaponIdsOf, weaponsTaken } from './arms';
import { commandoTraining, LEADERSHIP } from './upgrades';

export type Content = Pick<Catalogue, 'profiles' | 'weapons'>;
export type Pricing = Pick<Options, 'fragileDiscount'>;

export const USUAL_PRICING: Pricing = { fragileDiscount: true };

/** setup.base-other */
const VEHICLE_MARGIN = 20;
const FRAGILE = 2;

/** r.rank-cost: 10, 30, 60 and so on, up to 550 at rank 10. */
const rankPoints = (rank = 0) => 5 * rank * (rank + 1);

/** r.base-cost, r.discount, infantry.commando */
function basePointsOf(sheet: Sheet, unit: ArmyUnit, { printedCost }: Profile, pricing: Pricing): number {
  const { move, armour, shield, locations, type } = sheet;
  const integrity = sheet.integrity + sum(Object.values(locations ?? {}).map((location) => location.integrity));
  const formula = (move + integrity + armour.dice) * 10 + (shield ? SHIELDS[shield].points : 0);
  const base = (type === 'sd' ? formula : (printedCost ?? formula)) * (unit.commando ? 2 : 1);
  const isFragile = pricing.fragileDiscount && integrity <= FRAGILE && unitTypes[type].crewed;
  return isFragile ? Math.floor((base * 7) / 10) : base;
}

interface Gained {
  rule: Ability;
  taken: AbilityTaken;
  free?: true;
}

const ofKind = (kind: Ability['kind']) => new Map([...abilities].filter(([, rule]) => rule.kind === kind));

function gain(kind: Ability['kind'], taken: AbilityTaken): Gained | Refusal {
  const rule = lookUp(ofKind(kind), taken.id, kind === 'heroic' ? 'heroic trait' : kind);
  return isRefusal(rule) ? rule : { rule, taken };
}

function rulesGained(unit: ArmyUnit, profile: Profile, type: UnitType): Gained[] | Refusal {
  const optional = new Map(profile.abilities.filter((taken) => taken.optional).map((taken) => [taken.id, taken]));
  const picked = allOrRefusal(
    unique(unit.abilities ?? []).map((id) => lookUp(optional, id, `optional ${profile.name} ability`)),
  );
  if (isRefusal(picked)) return picked;

  const listed = [
    ...profile.abilities.filter((taken) => !taken.optional),
    ...picked,
    ...(unit.leader ? [{ id: LEADERSHIP }] : []),
  ];
  const bought = allOrRefusal([
    ...listed.map((taken) => gain('ability', taken)),
    ...unit.pilot.traits.map((id) => gain('trait', { id })),
    ...(unit.pilot.heroics ?? []).map((id) => gain('heroic', { id })),
  ]);
  if (isRefusal(bought)) return bought;

  const innate = [...type.innate, ...(unit.commando ? commandoTraining(profile) : [])].map((id) =>
    present(abilities.get(id), id),
  );
  const all = [...innate.map((rule): Gained => ({ rule, taken: { id: rule.id }, free: true })), ...bought];
  return all.filter(({ rule }, index) => all.findIndex((other) => other.rule === rule) === index);
}

function typeIdOf({ sd: isSd, commando }: ArmyUnit, { type, name }: Profile): UnitTypeId | Refusal {
  if (isSd && type !== 'suit' && type !== 'sd')
    return refuse(`${name} is not an ordinary suit, so it has no SD version.`);
  if (commando && type !== 'infantry') return refuse(`${name} is not infantry, so it cannot be made Commandos.`);
  return isSd ? 'sd' : type;
}

/** The sheet as the profile and the army's line give it, before its type and abilities have their say. */
function plainSheet(unit: ArmyUnit, profile: Profile, type: UnitTypeId, weapons: Weapon[]): UnitSheet {
  const { id, name, derived, faction, move, boost, integrity, armour, shield, transport, length, launcher, miniature } =
    profile;
  const { build, isSuit, chart } = unitTypes[type];
  return {
    name: unit.name ?? name,
    profile: { id, name, derived },
    ...{ faction, type, move, boost, integrity, armour, shield, transport, weapons, miniature },
    tags: unit.leader ? unique([...profile.tags, 'command' as const]) : profile.tags,
    build: length ? { ...build, base: length + VEHICLE_MARGIN } : build,
    flank: profile.flank ?? null,
    actions: ACTIONS_A_TURN,
    locations: profile.locations ?? null,
    // r.unarmed
    fists: profile.fists ?? (isSuit || chart === 'suit'),
    squad: profile.squad ?? null,
    launcher: launcher ? { capacity: launcher.capacity, range: launcher.range, control: launcher.control } : null,
    parent: null,
    group: unit.group ?? null,
    abilities: [],
    commander: unit.commander,
    pilot: unit.pilot,
    basePoints: 0,
    points: 0,
  };
}

export function sheetFor(unit: ArmyUnit, content: Content, pricing = USUAL_PRICING): UnitSheet | Refusal {
  const profile = lookUp(content.profiles, unit.profile, 'profile');
  if (isRefusal(profile)) return profile;
  const typeId = typeIdOf(unit, profile);
  if (isRefusal(typeId)) return typeId;
  const type = unitTypes[typeId];
  const [weapons, gained] = [weaponsTaken(unit.weapons, profile, content.weapons), rulesGained(unit, profile, type)];
  if (isRefusal(weapons)) return weapons;
  if (isRefusal(gained)) return gained;

  const plain = { ...plainSheet(unit, profile, typeId, weapons), abilities: gained.map(({ taken }) => taken) };
  const typed = { ...plain, ...type.adapt?.(plain) };
  const sheet = gained.reduce((adapted, { rule }) => ({ ...adapted, ...rule.adapt?.(adapted) }), typed);

  const basePoints = basePointsOf(typed, unit, profile, pricing);
  const extras = [
    type.points ?? 0,
    ...weapons.map(({ points }) => points),
    ...gained.map(({ rule, taken, free }) => (free ? 0 : (rule.price?.(sheet) ?? rule.points * (taken.level ?? 1)))),
    rankPoints(unit.pilot.rank),
  ];
  return { ...sheet, basePoints, points: basePoints + sum(extras) };
}

/** funnel.launcher: the sheets of the swarms that a unit holds. `parent` is its place in the force. */
export function swarmsFor(unit: ArmyUnit, parent: number, content: Content): UnitSheet[] | Refusal {
  const { launcher, name } = present(content.profiles.get(unit.profile), 'a profile');
  const [count, most] = [unit.swarms ?? launcher?.capacity ?? 0, launcher?.capacity ?? 0];
  if (count > most) return refuse(`${name} has room for ${counted(most, 'swarm')}, not ${count}.`);
  if (!launcher) return [];

  const profile = lookUp(content.profiles, launcher.swarm, 'profile');
  if (isRefusal(profile)) return profile;
  if (profile.type !== 'swarm') return refuse(`${name} launches ${profile.name}, which is not a swarm.`);
  const sheet = sheetFor(
    { profile: profile.id, weapons: weaponIdsOf(profile), commander: false, pilot: { traits: [] } },
    content,
  );
  return isRefusal(sheet) ? sheet : range(count).map(() => ({ ...sheet, parent }));
}
