import { sum } from '../../engine/collections';
import { keyOf } from '../loose-names';
import type { Profile } from '../profile';
import { type Entry, isUnitRow, optionsOf, type Row } from './entry';
import type { Note } from './notes';

export interface Member {
  unit: Entry;
  squad?: Profile['squad'];
}

const isSquad = ({ name }: Entry) => /squad/i.test(name);

const kindOf = (name: string) => (/command/i.test(name) ? 'command' : /heavy/i.test(name) ? 'heavy' : 'rifle');

function suits(row: Row, squad: Entry): boolean {
  const key = keyOf(row.name);
  // Demolition Charges bring their own weapon, and a heavy squad gets no jet packs (infantry.commando).
  if (key === 'demolitionchargesccw' || (key === 'jetpacks' && kindOf(squad.name) === 'heavy')) return false;
  const designated = /\((.*)\)/.exec(row.name)?.[1];
  return !designated || isUnitRow(row) || optionsOf(squad).some(({ name }) => keyOf(name) === keyOf(designated));
}

/** A platoon is one entry with one cost. Here each of its squads is a unit. Any other entry is its own only member. */
export function membersOf(unit: Entry, note: Note): Member[] {
  if (!unit.rows.some(({ type }) => type === 'infantry')) return [{ unit }];
  const squads = unit.children.filter(isSquad);
  if (squads.length === 0) return [{ unit, squad: kindOf(unit.name) }];
  note('shared');
  const strength = sum(squads.map(({ count }) => count));
  const share = Math.floor(unit.cost / strength);
  const lone = squads.find(({ count }) => count === 1);
  return squads.map((squad) => ({
    squad: kindOf(squad.name),
    unit: {
      ...squad,
      id: `${unit.id} ${squad.id}`,
      name: `${unit.name} ${squad.name.replace(/s$/, '')}`,
      cost: squad.cost + share + (squad === lone ? unit.cost - share * strength : 0),
      categories: unit.categories,
      rows: [...unit.rows.filter((row) => suits(row, squad)), ...squad.rows],
      children: [...squad.children, ...unit.children.filter((child) => !isSquad(child))],
    },
  }));
}
