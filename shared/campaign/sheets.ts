import { cachedByIdentity, sum } from '../engine/collections';
import { isRefusal } from '../engine/refusal';
import type { ArmyUnit, Pilot } from '../formats/army';
import type { Theatre } from '../formats/map';
import type { Profile } from '../formats/profile';
import { usualLoad } from '../skirmish/armies/editing/usual-load';
import { whyUnfit } from '../skirmish/armies/roster';
import { type Content, sheetFor, swarmsFor } from '../skirmish/armies/sheet';
import { abilities } from '../skirmish/abilities/all';
import type { Limb } from '../skirmish/battle';
import { hasRuleFor } from '../skirmish/hooks/ask';
import { freshUnit } from '../skirmish/setup/fresh-unit';
import type { Scars, UnitSheet } from '../skirmish/terms';
import { unitTypes } from '../skirmish/types/all';
import { type CampaignTerms, crewOf, type Machine, type Team, type War } from './war';

const NOBODY: Pilot = { traits: [] };

export const contentOf = cachedByIdentity(({ profiles, weapons }: CampaignTerms): Content => ({
  profiles: new Map(profiles.map((profile) => [profile.id, profile])),
  weapons: new Map(weapons.map((weapon) => [weapon.id, weapon])),
}));

export function sheetOfLine({ terms }: War, unit: ArmyUnit): UnitSheet {
  const sheet = sheetFor(unit, contentOf(terms), terms.options.battle);
  if (isRefusal(sheet)) throw new Error(sheet.refused);
  return sheet;
}

/** r.services: what a unit is and costs with no Character in it. */
export const bareSheet = (war: War, { line }: Pick<Machine, 'line'>): UnitSheet =>
  sheetOfLine(war, { ...line, commander: false, pilot: NOBODY });

/** With its swarms, whether or not its pilot of the day can use them. */
export function costOf(war: War, unit: Pick<Machine, 'line'>): number {
  const swarms = swarmsFor({ ...unit.line, pilot: NOBODY }, 0, contentOf(war.terms));
  if (isRefusal(swarms)) throw new Error(swarms.refused);
  return sum([bareSheet(war, unit), ...swarms].map(({ points }) => points));
}

export const pointsOf = (war: War, { units }: Pick<Team, 'units'>): number =>
  sum(units.map((unit) => costOf(war, unit)));

/** The profiles that the sides brought with them. */
export const customProfiles = ({ sides }: CampaignTerms): Profile[] =>
  sides.flatMap(({ teams }) => teams.flatMap(({ profiles = [] }) => profiles));

export const isSuit = (war: War, unit: Pick<Machine, 'line'>): boolean => unitTypes[bareSheet(war, unit).type].isSuit;

/** character.transfer: a unit as it takes the field. What its pilot of the day cannot use is left out. */
export function fieldedLine(war: War, team: Team, unit: Machine): ArmyUnit {
  const bare = bareSheet(war, unit);
  const { takesMods } = unitTypes[bare.type];
  const own = crewOf(team, unit)?.pilot ?? NOBODY;
  const isUsable = (id: string) =>
    (takesMods || abilities.get(id)?.kind !== 'heroic-mod') &&
    !abilities.get(id)?.problems?.(bare, { id }).some(Boolean);
  const pilot = {
    ...own,
    ...(!takesMods && { mods: [] }),
    ...(own.heroics && { heroics: own.heroics.filter(isUsable) }),
  };
  const line = {
    ...unit.line,
    pilot,
    commander: unit.line.commander && (bare.tags.includes('command') || pilot.rank !== undefined),
  };
  const sheet = sheetOfLine(war, line);
  return sheet.launcher && !hasRuleFor(sheet, 'isNewtype') ? { ...line, swarms: 0 } : line;
}

export const sheetOf = (war: War, team: Team, unit: Machine): UnitSheet =>
  sheetOfLine(war, fieldedLine(war, team, unit));

/** How a unit stands between battles. Its shield and ammunition are always whole (r.services). */
export function scarsOf(war: War, team: Team, unit: Machine): Scars {
  const { integrity, limbs, wounds } = freshUnit(sheetOf(war, team, unit), '', team.seat);
  const left = (limb: Limb, whole: number) => Math.max(0, whole - (unit.limbDamage[limb] ?? 0));
  return {
    integrity: Math.max(1, integrity - unit.damage),
    limbs: limbs && { head: left('head', limbs.head), arm: left('arm', limbs.arm), leg: left('leg', limbs.leg) },
    wounds: { ...wounds, ...unit.wounds },
    morale: crewOf(team, unit)?.morale ?? 'steady',
  };
}

export const isDamaged = ({ damage, limbDamage, wounds }: Machine): boolean =>
  [damage, ...Object.values(limbDamage), ...Object.values(wounds)].some((amount) => amount > 0);

/** Those that have a pilot, and can fight in that theatre. */
export const fitUnits = (war: War, team: Team, theatre: Theatre): Machine[] =>
  team.units.filter((unit) => crewOf(team, unit) && !whyUnfit([sheetOf(war, team, unit)], theatre));

/** A profile as a Base first offers it. */
export function lineOnSale({ terms }: War, profile: Profile): Machine['line'] {
  const { pilot: _, ...line } = usualLoad(profile, contentOf(terms));
  return line;
}
