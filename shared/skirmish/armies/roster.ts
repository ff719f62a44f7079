import { sum, unique } from '../../engine/collections';
import { allOrRefusal, isRefusal, type Refusal } from '../../engine/refusal';
import type { Army } from '../../formats/army';
import type { Catalogue } from '../catalogue';
import { counted } from '../figures';
import type { Sheet } from '../terms';
import { hasTag } from '../weapons';
import { sheetFor } from './sheet';

export interface Roster extends Pick<Army, 'name' | 'faction' | 'limit'> {
  sheets: Sheet[];
  points: number;
  /** Empty if the army is legal. */
  problems: string[];
}

const MOST_CARRIED = 2;
const POINTS_PER_COMMANDER = 500;

const pointsOf = (sheets: Sheet[]) => sum(sheets.map(({ points }) => points));

function problemsOfUnit({ name, faction, weapons, commander, tags, pilot }: Sheet, army: Army): (string | false)[] {
  // r.carried
  const carried = weapons.filter((w) => w.kind === 'ranged' && w.mount === 'carried' && !hasTag(w, 'disposable'));
  const traitSlots = Math.floor((pilot.rank ?? 0) / 2);
  return [
    faction !== army.faction && `${name} belongs to ${faction}, not ${army.faction}.`,
    carried.length > MOST_CARRIED && `${name} carries ${carried.length} weapons; the limit is ${MOST_CARRIED}.`,
    unique(weapons).length < weapons.length && `${name} takes the same weapon twice.`,
    commander && !tags.includes('command') && `${name} has no Command tag, so it cannot be a Commander.`,
    unique(pilot.traits).length < pilot.traits.length && `${name} takes the same trait twice.`,
    pilot.traits.length > traitSlots && `${name}’s pilot has the rank for ${counted(traitSlots, 'trait')}.`,
  ];
}

/** The one place where an army is priced and checked. */
export function musterArmy(army: Army, content: Pick<Catalogue, 'profiles' | 'weapons'>): Roster | Refusal {
  const sheets = allOrRefusal(army.units.map((unit) => sheetFor(unit, content)));
  if (isRefusal(sheets)) return sheets;

  const { name, faction, limit } = army;
  const points = pointsOf(sheets);
  // r.commander-limit
  const led = pointsOf(sheets.filter(({ commander }) => !commander));
  const commanders = sheets.filter(({ commander }) => commander).length;
  const allowed = Math.floor(led / POINTS_PER_COMMANDER);
  const problems = [
    ...sheets.flatMap((sheet) => problemsOfUnit(sheet, army)),
    points > limit && `The army costs ${points} points; its limit is ${limit}.`,
    commanders > allowed && `${led} points of other units allow ${counted(allowed, 'Commander')}, not ${commanders}.`,
  ];
  return { name, faction, limit, sheets, points, problems: problems.filter((problem) => problem !== false) };
}
