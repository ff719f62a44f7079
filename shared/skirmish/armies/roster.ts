import { sum, unique } from '../../engine/collections';
import { allOrRefusal, isRefusal, type Refusal } from '../../engine/refusal';
import { type Army, MOST_SHEETS } from '../../formats/army';
import type { Theatre } from '../../formats/map';
import type { Profile } from '../../formats/profile';
import { abilities } from '../abilities/all';
import { adviceOnRanks, problemsOfCharacters } from '../characters/checks';
import { counted } from '../figures';
import type { Sheet, UnitSheet } from '../terms';
import { type Charge, USUAL_PRICING } from './bill';
import { adviceOnUnit, problemsOfUnit } from './checks';
import { UNALIGNED } from './factions';
import { problemsOfGroups } from './groups';
import { problemsOfDesign } from './guide';
import { billedSheet, type Content, craftFor, swarmsFor } from './sheet';

/** The table settings that an army may depend on. */
export type Leave = 'abilitiesOptional' | 'editWeapons';

export interface Roster extends Pick<Army, 'name' | 'faction' | 'limit'> {
  /** In the army's order, and then any swarms and escape craft. */
  sheets: UnitSheet[];
  /** One for each of the army's units, with those of the problems that are its own. */
  lines: { bill: Charge[]; problems: string[] }[];
  points: number;
  /** Empty if the army is legal. Each says what is wrong, and how to mend it. */
  problems: string[];
  /** What the book frowns on but allows. */
  advice: string[];
  needs: Leave[];
}

export const POINTS_PER_COMMANDER = 500;

const pointsOf = (sheets: Sheet[]) => sum(sheets.map(({ points }) => points));

const said = (sentences: (string | false)[]) => unique(sentences.filter((sentence) => sentence !== false));

/** The catalogue, with an army's own profiles in front of it. */
export const contentFor = (
  { profiles = [] }: Pick<Army, 'profiles'>,
  { weapons, profiles: stock }: Content,
): Content => ({
  weapons,
  profiles: new Map([...stock, ...profiles.map((profile) => [profile.id, profile] as const)]),
});

const customProfile = ({ profiles }: Army, id: string) => profiles?.findLast((profile) => profile.id === id);

function designIn(army: Army, id: string): Profile | undefined {
  const custom = customProfile(army, id);
  return custom?.source === undefined ? custom : undefined;
}

/** A unit of no faction takes its army's. */
function markedIfCustom(army: Army, sheet: UnitSheet): UnitSheet {
  const { profile } = sheet;
  if (!customProfile(army, profile.id)) return sheet;
  const faction = sheet.faction === UNALIGNED ? army.faction : sheet.faction;
  return { ...sheet, faction, profile: { ...profile, custom: designIn(army, profile.id) ? 'designed' : 'imported' } };
}

function problemsOfSheet(army: Army, sheet: UnitSheet, hasSwarms: boolean): (string | false)[] {
  const design = designIn(army, sheet.profile.id);
  return problemsOfUnit(markedIfCustom(army, sheet), army.faction, hasSwarms, design ? problemsOfDesign(design) : []);
}

/** option.abilities-optional, option.edit-weapons */
function needsOf(army: Army, sheets: UnitSheet[]): Leave[] {
  const editsWeapons = sheets.some(({ profile, weapons }) =>
    designIn(army, profile.id)?.weapons.some(
      (entry) => !('table' in entry) && weapons.some(({ id }) => id === entry.id),
    ),
  );
  return [
    ...(army.units.some(({ without }) => without?.length) ? ['abilitiesOptional' as const] : []),
    ...(editsWeapons ? ['editWeapons' as const] : []),
  ];
}

/** build.limit, r.commander-limit */
function problemsOfSize(sheets: Sheet[], limit: number): (string | false)[] {
  const [points, led] = [pointsOf(sheets), pointsOf(sheets.filter(({ commander }) => !commander))];
  const commanders = sheets.filter(({ commander }) => commander).length;
  const allowed = Math.floor(led / POINTS_PER_COMMANDER);
  const short = commanders * POINTS_PER_COMMANDER - led;
  return [
    sheets.length === 0 && 'The army has no units. Add one.',
    sheets.length > MOST_SHEETS &&
      `With swarms and escape craft the army has ${sheets.length} units; the limit is ${MOST_SHEETS}. Drop ${sheets.length - MOST_SHEETS}.`,
    points > limit &&
      `The army costs ${points} points; its limit is ${limit}. Cut ${points - limit}, or raise the limit.`,
    short > 0 &&
      `${led} points of other units allow ${counted(allowed, 'Commander')}, not ${commanders}. Add ${short} points of them, or stand a Commander down.`,
  ];
}

/** The one place where an army is priced and checked. It is refused only if it names something that does not exist. */
export function musterArmy(army: Army, catalogue: Content, pricing = USUAL_PRICING): Roster | Refusal {
  const { name, faction, limit, paint } = army;
  const content = contentFor(army, catalogue);
  const units = army.units.map((unit) => ({ ...unit, paint: unit.paint ?? paint }));
  const billed = allOrRefusal(units.map((unit) => billedSheet(unit, content, pricing)));
  if (isRefusal(billed)) return billed;
  const swarms = allOrRefusal(units.map((unit, place) => swarmsFor(unit, place, content)));
  if (isRefusal(swarms)) return swarms;

  const listed = billed.map(({ sheet }) => sheet);
  const craft = allOrRefusal(listed.map((sheet, place) => craftFor(sheet, place, catalogue)));
  if (isRefusal(craft)) return craft;
  const sheets = [...listed, ...swarms.flat(), ...craft.flat()].map((sheet) => markedIfCustom(army, sheet));
  const lines = billed.map(({ sheet, bill }, place) => {
    const swarm = swarms[place]?.[0];
    // A swarm serves whoever launches it.
    const ofSwarm = swarm ? problemsOfSheet(army, { ...swarm, faction }, false) : [];
    return { bill, problems: said([...problemsOfSheet(army, sheet, swarm !== undefined), ...ofSwarm]) };
  });
  const problems = said([
    ...lines.flatMap((line) => line.problems),
    ...problemsOfGroups(listed),
    ...problemsOfCharacters(listed, limit),
    ...problemsOfSize(sheets, limit),
  ]);
  const advice = said([...listed.map(adviceOnUnit), adviceOnRanks(listed, limit)]);
  return {
    name,
    faction,
    limit,
    sheets,
    lines,
    points: pointsOf(sheets),
    problems,
    advice,
    needs: needsOf(army, sheets),
  };
}

/** tag.space-unsuitable, ability.spacecraft: why these units cannot fight in a theatre. */
export function whyUnfit(sheets: Sheet[], theatre: Theatre): string | undefined {
  const isUnfit = ({ tags, abilities: taken }: Sheet) =>
    theatre === 'space' ? tags.includes('space-unsuitable') : taken.some(({ id }) => abilities.get(id)?.spaceOnly);
  const unfit = unique(sheets.filter(isUnfit).map(({ profile }) => profile.name));
  if (unfit.length === 0) return undefined;
  return `${unfit.join(', ')} ${theatre === 'space' ? 'cannot fight in' : 'can fight only in'} space.`;
}
