import { sum, unique } from '../../engine/collections';
import { abilities, abilitiesOfKind } from '../abilities/all';
import { factionName, mayJoin } from '../armies/factions';
import { counted } from '../figures';
import type { Sheet } from '../terms';
import { unitTypes } from '../types/all';
import { heroicsTaken, MOST_HEROIC, rankPoints, slotsOf } from './ranks';

export const POINTS_PER_RARE_TRAIT = 2000;
const RANKS_SHARE = 0.1;

const tooMany = (who: string, count: number, most: number, what: string, mend: string) =>
  count > most && `${who} has ${counted(count, what)}; the limit is ${most}. ${mend}`;

export function problemsOfPilot(
  { name, pilot, type }: Pick<Sheet, 'name' | 'pilot' | 'type'>,
  faction: string,
): (string | false)[] {
  const { rank, traits, mods = [], heroics = [] } = pilot;
  const who = pilot.name ?? `${name}’s pilot`;
  const [slots, heroic, picks] = [slotsOf(pilot), heroicsTaken(pilot), [...traits, ...mods, ...heroics]];
  const twice = picks.find((id, index) => picks.indexOf(id) < index);
  const { takesMods, name: typeName } = unitTypes[type];
  return [
    !mayJoin(pilot, faction) && `${who} does not serve ${factionName(faction)}. Pick another pilot.`,
    twice !== undefined && `${who} takes ${abilities.get(twice)?.name} twice. Drop one.`,
    traits.length > slots.traits &&
      `${who} has the rank for ${counted(slots.traits, 'trait')}. Raise it, or drop a trait.`,
    mods.length > slots.mods &&
      `${who} has the rank for ${counted(slots.mods, 'modification')}. Raise it, or drop a modification.`,
    // mod.eligible
    mods.length + heroic.mods > 0 &&
      !takesMods &&
      `${name} is of the type ${typeName}, which takes no modifications. Drop them.`,
    heroics.length > 0 && !rank && `${who} needs a rank to be heroic. Give rank 1 or more.`,
    tooMany(who, heroic.traits, MOST_HEROIC.traits, 'heroic trait', 'Drop one.'),
    tooMany(who, heroic.mods, MOST_HEROIC.mods, 'heroic modification', 'Drop one.'),
    tooMany(who, heroic.levels, MOST_HEROIC.levels, 'heroic level', 'Drop one.'),
  ];
}

/** character.unit, r.rare */
export function problemsOfCharacters(sheets: Pick<Sheet, 'pilot'>[], limit: number): (string | false)[] {
  const names = sheets.flatMap(({ pilot }) => (pilot.rank && pilot.name) || []);
  const allowed = Math.ceil(limit / POINTS_PER_RARE_TRAIT);
  const rare = [...abilitiesOfKind('trait').values()].filter((trait) => trait.rare);
  return [
    ...unique(names.filter((name, index) => names.indexOf(name) < index)).map(
      (name) => `${name} pilots more than one unit. Rename the others’ pilots.`,
    ),
    ...rare.map(({ id, name }) => {
      const count = sheets.filter(({ pilot }) => pilot.traits.includes(id)).length;
      return (
        count > allowed &&
        `${name} is Rare: a limit of ${limit} allows ${counted(allowed, 'pilot')} to have it, not ${count}. Drop it from ${count - allowed}.`
      );
    }),
  ];
}

/** character.rank-budget */
export function adviceOnRanks(sheets: Sheet[], limit: number): string | false {
  const spent = sum(sheets.map(({ pilot }) => rankPoints(pilot.rank)));
  return spent > limit * RANKS_SHARE && `Ranks take ${spent} points. The book advises a tenth of the limit at most.`;
}
