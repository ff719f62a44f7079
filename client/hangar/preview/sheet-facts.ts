import type { AbilityTaken } from '#shared/formats/profile';
import type { Weapon } from '#shared/formats/weapon';
import { abilities } from '#shared/skirmish/abilities/all';
import { factionName } from '#shared/skirmish/armies/factions';
import { SHIELDS } from '#shared/skirmish/attack/shields';
import type { HitLocation } from '#shared/skirmish/battle';
import { titleOfPilot } from '#shared/skirmish/characters/ranks';
import { LOCATION_NAMES, LOCATION_TABLE } from '#shared/skirmish/damage/locations';
import { signed, poolInWords } from '#shared/skirmish/figures';
import type { Sheet } from '#shared/skirmish/terms';
import { ACTIONS_A_TURN } from '#shared/skirmish/turn/budget';
import { unitTypes } from '#shared/skirmish/types/all';
import { hasTag } from '#shared/skirmish/weapons';
import { CLASSES, TAGS } from '../../hud/glossary';

// A sheet in words, for the screen and for paper.

export type Fact = [name: string, value: string];

export const UNIT_TAGS: Record<Sheet['tags'][number], Fact> = {
  command: ['Command', 'It may be made a Commander.'],
  'space-unsuitable': ['Space Unsuitable', 'It cannot fight in space.'],
  gundam: ['Gundam', 'It counts as one, for the rules that ask.'],
};

const given = <T>(items: (T | false | null | undefined | '')[]) => items.filter((item): item is T => Boolean(item));

/** Which faces of a die give a result, from a table that runs from 1 to 6. */
export function facesFor<T>(result: T, table: readonly T[]): string {
  const [first, last] = [table.indexOf(result) + 1, table.lastIndexOf(result) + 1];
  return first === last ? `${first}` : `${first}–${last}`;
}

export const kindOf = ({ name, profile, type, faction, tags, commander, group }: Sheet): string =>
  given([
    name !== profile.name && profile.name,
    unitTypes[type].name,
    factionName(faction),
    ...tags.map((tag) => (tag === 'command' && commander ? 'Commander' : UNIT_TAGS[tag][0])),
    group,
  ]).join(' · ');

export const markOf = ({ profile: { custom } }: Sheet): string | undefined =>
  custom && { designed: 'Custom', imported: 'Imported' }[custom];

export const figuresOf = ({ move, boost, flank, integrity, armour, shield, actions, transport }: Sheet): Fact[] =>
  given<Fact>([
    ['Move', `${move}″`],
    boost !== null && ['Boost', `${boost}″`],
    flank !== null && ['Flank', `${flank}″`],
    ['Integrity', `${integrity}`],
    ['Armour', poolInWords(armour)],
    shield && ['Shield', `${poolInWords(SHIELDS[shield])} (${SHIELDS[shield].integrity})`],
    actions !== ACTIONS_A_TURN && ['Actions', `${actions}`],
    transport > 0 && ['Transport', `${transport}`],
  ]);

export function locationsOf(sheet: Sheet): { name: string; faces: string; armour: string; integrity: number }[] {
  const { locations } = sheet;
  if (!locations) return [];
  return (Object.keys(LOCATION_NAMES) as HitLocation[]).map((location) => {
    const { armour, integrity } = location === 'torso' ? sheet : locations[location];
    const faces = facesFor(location, LOCATION_TABLE);
    return { name: LOCATION_NAMES[location], faces, armour: poolInWords(armour), integrity };
  });
}

/** A gun's range, or a melee weapon's Dexterity. */
export function reachOf(weapon: Weapon): string {
  if (weapon.kind === 'melee') return `DEX ${signed(weapon.dexterity)}`;
  return hasTag(weapon, 'bomb') ? 'Dropped' : `${weapon.range.join('–')}″`;
}

export const weaponFiguresOf = (weapon: Weapon): string =>
  given([
    reachOf(weapon),
    `${weapon.dice} ${weapon.dice === 1 ? 'die' : 'dice'}`,
    `ACC ${weapon.accuracy}+`,
    weapon.critical !== null && `CRIT ${weapon.critical}+`,
    `DAM ${weapon.damage}`,
  ]).join(' · ');

export const weaponTermsOf = (weapon: Weapon): Fact[] =>
  given<Fact>([CLASSES[weapon.class], ...weapon.tags.map((tag) => TAGS[tag])]);

function abilityFact({ id, level, weapon, weapons = [] }: AbilityTaken, sheet: Sheet): Fact {
  const { name = id, summary = '' } = abilities.get(id) ?? {};
  const designated = sheet.weapons.filter((each) => (weapon ? [weapon] : weapons).includes(each.id));
  const names = designated.map((each) => each.name).join(', ');
  return [given([name, level !== undefined && `${level}`, names && `(${names})`]).join(' '), summary];
}

/** Its type's, its abilities, its pilot's, and those that the players carry out themselves. */
export function rulesOf(sheet: Sheet): Fact[] {
  const { type, launcher, manual = [] } = sheet;
  const { name, summary, innate } = unitTypes[type];
  return given<Fact>([
    type !== 'suit' && !innate.includes(type) && [name, summary],
    launcher && ['Launcher', `Holds ${launcher.capacity}, Control ${launcher.control}, Range ${launcher.range}″.`],
    ...sheet.abilities.map((taken) => abilityFact(taken, sheet)),
    ...manual.map((each): Fact => [`${each.name} (manual)`, each.text]),
  ]);
}

/** Empty for an ordinary pilot. A file may fix Health or Mind, which the opponent must be able to see. */
export const pilotOf = ({ pilot, faction }: Sheet): string =>
  given([
    given([titleOfPilot(pilot, faction), pilot.name]).join(' '),
    pilot.rank && `rank ${pilot.rank}`,
    pilot.health !== undefined && `Health set at ${pilot.health}`,
    pilot.mind !== undefined && `Mind set at ${pilot.mind}`,
  ]).join(', ');
