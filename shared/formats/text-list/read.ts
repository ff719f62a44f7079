import { bestBy, range, sum, unique } from '../../engine/collections';
import { isRefusal } from '../../engine/refusal';
import { usualLoad } from '../../skirmish/armies/editing/usual-load';
import { factionName, UNALIGNED } from '../../skirmish/armies/factions';
import { musterArmy } from '../../skirmish/armies/roster';
import { type Army, armySchema, MOST_UNITS } from '../army';
import { type ImportContent, limitFor, type Reading, refused } from '../imported';
import { describeIssues } from '../issues';
import { keyOf } from '../loose-names';
import { isCustom } from '../profile';
import { List, type Listed } from './list';

const MOST_LINES = 2000;
const LONGEST_LINE = 2500;
const MOST_SAID = 20;

const NOT_A_LIST =
  'The file is not Sortie’s JSON, BattleScribe data, a table of cards with a header row, a deck list, or an army list with lines such as “3x Zaku II”.';

function readLines(lines: string[], list: List): string[] {
  const problems: string[] = [];
  for (const [place, text] of lines.entries()) {
    if (/^\s*(```|~~~|$)/.test(text)) continue;
    const fault =
      text.length > LONGEST_LINE
        ? `it is over the limit of ${LONGEST_LINE} characters.`
        : list.take(text, place + 1)?.refused;
    if (fault) problems.push(`Line ${place + 1}: ${fault}`);
    if (problems.length === MOST_SAID || list.warnings.length > MOST_UNITS) break;
  }
  return problems;
}

/** Fills in a pilot who is given only by an ace's name, and weapons if none are given. It says what it did. */
function finish({ line, unit, profile, given }: Listed, content: ImportContent): string[] {
  const { name = '', traits } = unit.pilot;
  const isBare = !given.has('Rank') && traits.length === 0;
  const ace = isBare && [...content.aces.values()].find(({ pilot }) => keyOf(pilot.name ?? '') === keyOf(name));
  if (ace) unit.pilot = { ...unit.pilot, ...ace.pilot };
  const isUnarmed = unit.weapons.length === 0 && profile.weapons.length > 0 && !given.has('Weapons');
  if (isUnarmed) unit.weapons = usualLoad(profile, content).weapons;
  return [
    ...(ace ? [`Line ${line}: ${ace.pilot.name} is taken as the ready-made ace.`] : []),
    ...(isUnarmed ? [`Line ${line}: no weapons are listed for ${profile.name}, so it takes its usual ones.`] : []),
  ];
}

function problemsOfLine({ line, unit }: Listed): string[] {
  const parsed = armySchema.shape.units.element.safeParse(unit);
  return parsed.success ? [] : [`Line ${line}: ${describeIssues(parsed.error)}`];
}

function commonestFaction(units: Listed[]): string {
  const factions = units.map(({ profile }) => profile.faction).filter((faction) => faction !== UNALIGNED);
  return bestBy(factions, (faction) => factions.filter((other) => other === faction).length) ?? UNALIGNED;
}

function customProfiles(units: Listed[], { profiles }: ImportContent) {
  const own = units.filter((listed) => listed.isCustom).map(({ profile }) => profile);
  const swarms = own.flatMap(({ launcher }) => profiles.get(launcher?.swarm ?? '') ?? []);
  return unique([...own, ...swarms.filter(isCustom)]);
}

/** Reads a list as `writeArmyText` gives it, or as a person types one. Any line that is not understood refuses it. */
export function readArmyText(text: string, content: ImportContent): Reading {
  const lines = text.split(/\r\n?|\n/);
  if (lines.length > MOST_LINES) return refused('unknown', `${NOT_A_LIST} A list has at most ${MOST_LINES} lines.`);
  const list = new List(content);
  const faults = readLines(lines, list);
  if (!list.isList) return refused('unknown', NOT_A_LIST);
  if (list.warnings.length > MOST_UNITS) return refused('unknown', NOT_A_LIST);
  if (sum(list.units.map(({ count }) => count)) > MOST_UNITS)
    return refused('army', `The list has more than the limit of ${MOST_UNITS} units.`);
  const warnings = [...list.warnings, ...list.units.flatMap((listed) => finish(listed, content))];
  const problems = [...faults, ...list.units.flatMap(problemsOfLine)];
  if (problems.length > 0) return refused('army', ...problems);

  const { name = 'Pasted army', faction = commonestFaction(list.units), limit, paint } = list.army;
  const profiles = customProfiles(list.units, content);
  const units = list.units.flatMap(({ unit, count }) => range(count).map(() => unit));
  const draft: Army = {
    ...{ format: 'sortie/army', version: 1, name, faction, limit: limit ?? 1, units },
    ...(paint && { paint }),
    ...(profiles.length > 0 && { profiles }),
  };
  const roster = musterArmy(draft, content);
  if (isRefusal(roster)) return refused('army', roster.refused);
  const army = armySchema.safeParse({ ...draft, limit: limit ?? limitFor(roster.points) });
  if (!army.success) return refused('army', `The list is not a valid army: ${describeIssues(army.error)}`);

  if (!list.army.faction) warnings.push(`The list names no faction, so it is taken as ${factionName(faction)}.`);
  if (limit === undefined) warnings.push(`The list names no points limit, so it is set to ${army.data.limit}.`);
  if (list.total !== undefined && list.total !== roster.points)
    warnings.push(`The list’s own total is ${list.total} points. Here it costs ${roster.points}.`);
  return { kind: 'army', files: [army.data], problems: [], warnings };
}
