import { unique } from '../../../engine/collections';
import type { Army } from '../../../formats/army';
import { patched } from '../../../formats/patched';
import type { Sheet } from '../../terms';
import { changeUnit } from './units';

export const groupsOf = ({ units }: Army): string[] => unique(units.flatMap(({ group }) => group ?? []));

/** What a group that this unit starts is called. Undefined for a unit that joins none. */
export const kindOfGroup = ({ type }: Sheet): string | undefined =>
  type === 'infantry' ? 'Platoon' : type === 'vehicle' ? 'Squadron' : undefined;

/** A vehicle is made a leader. A Command Squad is one already. */
export const mayBeMadeLeader = ({ type }: Sheet): boolean => type === 'vehicle';

/** With no name, it leaves its group. Either way it gives up any lead. */
export const joinGroup = (army: Army, place: number, group: string | undefined): Army =>
  changeUnit(army, place, { group, leader: undefined });

/** The group gets the first free number, and its founder leads it if it can. */
export function foundGroup(army: Army, place: number, sheet: Sheet): Army {
  const [kind, taken] = [kindOfGroup(sheet), groupsOf(army)];
  if (!kind) return army;
  let number = 1;
  while (taken.includes(`${kind} ${number}`)) number++;
  return changeUnit(army, place, { group: `${kind} ${number}`, leader: mayBeMadeLeader(sheet) || undefined });
}

/** Any other vehicle of the group stands down. */
export function makeLeader(army: Army, place: number): Army {
  const group = army.units[place]?.group;
  const units = army.units.map((unit) => (unit.group === group ? patched(unit, { leader: undefined }) : unit));
  return changeUnit({ ...army, units }, place, { leader: true });
}

export const renameGroup = (army: Army, from: string, to: string): Army => ({
  ...army,
  units: army.units.map((unit) => (unit.group === from ? { ...unit, group: to } : unit)),
});
