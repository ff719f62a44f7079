import { range, sum, unique } from '../../engine/collections';
import { lookUp } from '../../engine/look-up';
import { present } from '../../engine/present';
import { allOrRefusal, isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { ArmyUnit } from '../../formats/army';
import type { Profile, UnitTypeId } from '../../formats/profile';
import type { Weapon } from '../../formats/weapon';
import { abilities } from '../abilities/all';
import { SHIELDS } from '../attack/shields';
import type { Catalogue } from '../catalogue';
import { counted } from '../figures';
import type { UnitSheet } from '../terms';
import { ACTIONS_A_TURN } from '../turn/budget';
import { unitTypes } from '../types/all';
import { weaponIdsOf, weaponsTaken } from './arms';
import { basePointsOf, buysCommand, type Charge, extrasOf, USUAL_PRICING } from './bill';
import { manualGained, rulesGained } from './gains';

export type Content = Pick<Catalogue, 'profiles' | 'weapons'>;

/** setup.base-other */
const VEHICLE_MARGIN = 20;

function typeIdOf({ sd: isSd, commando }: ArmyUnit, { type, name }: Profile): UnitTypeId | Refusal {
  if (isSd && type !== 'suit' && type !== 'sd')
    return refuse(`${name} is not an ordinary suit, so it has no SD version.`);
  if (commando && type !== 'infantry') return refuse(`${name} is not infantry, so it cannot be made Commandos.`);
  return isSd ? 'sd' : type;
}

/** The sheet as the profile and the army's line give it, before its type and abilities have their say. */
function plainSheet(unit: ArmyUnit, profile: Profile, type: UnitTypeId, weapons: Weapon[]): UnitSheet {
  const { id, name, derived, faction, move, boost, integrity, armour, transport, length, launcher } = profile;
  const { build, isSuit, chart } = unitTypes[type];
  const manual = manualGained(unit, profile);
  return {
    name: unit.name ?? name,
    profile: { id, name, derived },
    ...{ faction, type, move, boost, integrity, armour, transport, weapons },
    shield: unit.shield ?? profile.shield,
    miniature: { ...profile.miniature, ...(unit.paint && { paint: unit.paint }) },
    ...(unit.model && { model: unit.model }),
    ...(manual.length > 0 && { manual }),
    tags: unique([...profile.tags, ...(unit.leader ? ['command' as const] : [])]),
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

export interface Billed {
  sheet: UnitSheet;
  /** It adds up to the sheet's points, and opens with the base cost. */
  bill: Charge[];
}

export function billedSheet(unit: ArmyUnit, content: Content, pricing = USUAL_PRICING): Billed | Refusal {
  const profile = lookUp(content.profiles, unit.profile, 'profile');
  if (isRefusal(profile)) return profile;
  const typeId = typeIdOf(unit, profile);
  if (isRefusal(typeId)) return typeId;
  if (unit.shield && !profile.shieldChoices?.some(({ size }) => size === unit.shield)) {
    return refuse(`${profile.name} is offered no ${SHIELDS[unit.shield].name} shield.`);
  }
  const type = unitTypes[typeId];
  const [weapons, gained] = [weaponsTaken(unit.weapons, profile, content.weapons), rulesGained(unit, profile, type)];
  if (isRefusal(weapons)) return weapons;
  if (isRefusal(gained)) return gained;

  const plain = { ...plainSheet(unit, profile, typeId, weapons), abilities: gained.map(({ taken }) => taken) };
  const typed = { ...plain, ...type.adapt?.(plain) };
  const sheet = gained.reduce((adapted, { rule }) => ({ ...adapted, ...rule.adapt?.(adapted) }), typed);

  const basePoints = basePointsOf(typed, unit, profile, pricing);
  const bill = [{ name: 'Base cost', points: basePoints }, ...extrasOf(sheet, unit, profile, gained)];
  const tags = buysCommand(sheet) ? [...sheet.tags, 'command' as const] : sheet.tags;
  return { sheet: { ...sheet, tags, basePoints, points: Math.max(0, sum(bill.map(({ points }) => points))) }, bill };
}

export function sheetFor(unit: ArmyUnit, content: Content, pricing = USUAL_PRICING): UnitSheet | Refusal {
  const billed = billedSheet(unit, content, pricing);
  return isRefusal(billed) ? billed : billed.sheet;
}

const fullyArmed = (profile: Profile, paint: ArmyUnit['paint']): ArmyUnit => ({
  profile: profile.id,
  weapons: weaponIdsOf(profile),
  paint,
  commander: false,
  pilot: { traits: [] },
});

/** funnel.launcher: the sheets of the swarms that a unit holds. `parent` is its place in the force. */
export function swarmsFor(unit: ArmyUnit, parent: number, content: Content): UnitSheet[] | Refusal {
  const { launcher, name } = present(content.profiles.get(unit.profile), 'a profile');
  const [count, most] = [unit.swarms ?? launcher?.capacity ?? 0, launcher?.capacity ?? 0];
  if (count > most) return refuse(`${name} has room for ${counted(most, 'swarm')}, not ${count}.`);
  if (!launcher) return [];

  const profile = lookUp(content.profiles, launcher.swarm, 'profile');
  if (isRefusal(profile)) return profile;
  if (profile.type !== 'swarm') return refuse(`${name} launches ${profile.name}, which is not a swarm.`);
  const sheet = sheetFor(fullyArmed(profile, unit.paint), content);
  return isRefusal(sheet) ? sheet : range(count).map(() => ({ ...sheet, parent }));
}

/** r.death-saves: the escape craft that a unit's abilities bring. It is in the unit's paint, and worth nothing. */
export function craftFor(owner: UnitSheet, parent: number, content: Content): UnitSheet[] | Refusal {
  const brought = owner.abilities.flatMap(({ id }) => content.profiles.get(abilities.get(id)?.brings ?? '') ?? []);
  const sheets = allOrRefusal(brought.map((profile) => sheetFor(fullyArmed(profile, owner.miniature.paint), content)));
  if (isRefusal(sheets)) return sheets;
  return sheets.map((sheet) => ({ ...sheet, faction: owner.faction, parent, basePoints: 0, points: 0 }));
}
