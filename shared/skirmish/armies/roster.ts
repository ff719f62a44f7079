import { sum, unique } from '../../engine/collections';
import { present } from '../../engine/present';
import { allOrRefusal, isRefusal, type Refusal } from '../../engine/refusal';
import type { Army } from '../../formats/army';
import type { Theatre } from '../../formats/map';
import { abilities } from '../abilities/all';
import { counted } from '../figures';
import { hasRuleFor } from '../hooks/ask';
import type { Sheet, UnitSheet } from '../terms';
import { unitTypes } from '../types/all';
import { berthsOn, bombLoadsOn, hasTag } from '../weapons';
import { problemsOfGroups } from './groups';
import { type Content, sheetFor, swarmsFor, USUAL_PRICING } from './sheet';

export interface Roster extends Pick<Army, 'name' | 'faction' | 'limit'> {
  /** In the army's order, and then any swarms. */
  sheets: UnitSheet[];
  points: number;
  /** Empty if the army is legal. */
  problems: string[];
}

const MOST_CARRIED = 2;
const POINTS_PER_COMMANDER = 500;

const pointsOf = (sheets: Sheet[]) => sum(sheets.map(({ points }) => points));

function problemsOfEquipment(sheet: Sheet): (string | false)[] {
  const rules = [unitTypes[sheet.type], ...sheet.abilities.map(({ id }) => present(abilities.get(id), id))];
  return [
    ...rules.flatMap((rule) => rule.problems?.(sheet) ?? []),
    sheet.locations !== null && !unitTypes[sheet.type].locations && 'has locations, which its type does not',
    bombLoadsOn(sheet).length > 0 && !hasRuleFor(sheet, 'dropsBombs') && 'carries bombs, but is no Bomber',
    berthsOn(sheet) < 0 &&
      `has ${counted(sheet.transport, 'Transport slot')} for ${counted(bombLoadsOn(sheet).length, 'bomb load')}`,
  ].map((problem) => problem && `${sheet.name} ${problem}.`);
}

function problemsOfUnit(sheet: Sheet, army: Army, hasSwarms: boolean): (string | false)[] {
  const { name, faction, weapons, commander, tags, pilot } = sheet;
  const { mostCarried = MOST_CARRIED } = unitTypes[sheet.type];
  // r.carried
  const carried = weapons.filter((w) => w.kind === 'ranged' && w.mount === 'carried' && !hasTag(w, 'disposable'));
  const traitSlots = Math.floor((pilot.rank ?? 0) / 2);
  return [
    faction !== army.faction && `${name} belongs to ${faction}, not ${army.faction}.`,
    carried.length > mostCarried && `${name} carries ${carried.length} weapons; the limit is ${mostCarried}.`,
    hasSwarms && !hasRuleFor(sheet, 'isNewtype') && `${name} needs a Newtype pilot for its funnels.`,
    (pilot.heroics ?? []).length > 0 && !pilot.rank && `${name}’s pilot needs a rank to be heroic.`,
    ...problemsOfEquipment(sheet),
    unique(weapons).length < weapons.length && `${name} takes the same weapon twice.`,
    commander && !tags.includes('command') && `${name} has no Command tag, so it cannot be a Commander.`,
    unique(pilot.traits).length < pilot.traits.length && `${name} takes the same trait twice.`,
    pilot.traits.length > traitSlots && `${name}’s pilot has the rank for ${counted(traitSlots, 'trait')}.`,
  ];
}

/** The one place where an army is priced and checked. */
export function musterArmy(army: Army, content: Content, pricing = USUAL_PRICING): Roster | Refusal {
  const listed = allOrRefusal(army.units.map((unit) => sheetFor(unit, content, pricing)));
  if (isRefusal(listed)) return listed;
  const swarms = allOrRefusal(army.units.map((unit, place) => swarmsFor(unit, place, content)));
  if (isRefusal(swarms)) return swarms;
  const sheets = [...listed, ...swarms.flat()];

  const { name, faction, limit } = army;
  const points = pointsOf(sheets);
  // r.commander-limit
  const led = pointsOf(sheets.filter(({ commander }) => !commander));
  const commanders = sheets.filter(({ commander }) => commander).length;
  const allowed = Math.floor(led / POINTS_PER_COMMANDER);
  const problems = [
    ...listed.flatMap((sheet, place) => problemsOfUnit(sheet, army, Boolean(swarms[place]?.length))),
    ...problemsOfGroups(listed),
    points > limit && `The army costs ${points} points; its limit is ${limit}.`,
    commanders > allowed && `${led} points of other units allow ${counted(allowed, 'Commander')}, not ${commanders}.`,
  ];
  return { name, faction, limit, sheets, points, problems: problems.filter((problem) => problem !== false) };
}

/** tag.space-unsuitable, ability.spacecraft: why these units cannot fight in a theatre. */
export function whyUnfit(sheets: Sheet[], theatre: Theatre): string | undefined {
  const isUnfit = ({ tags, abilities: taken }: Sheet) =>
    theatre === 'space' ? tags.includes('space-unsuitable') : taken.some(({ id }) => abilities.get(id)?.spaceOnly);
  const unfit = unique(sheets.filter(isUnfit).map(({ profile }) => profile.name));
  if (unfit.length === 0) return undefined;
  return `${unfit.join(', ')} ${theatre === 'space' ? 'cannot fight in' : 'can fight only in'} space.`;
}
