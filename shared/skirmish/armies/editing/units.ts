import { type Army, type ArmyUnit, MOST_UNITS, type Pilot } from '../../../formats/army';
import { patched } from '../../../formats/patched';

export const ORDINARY_PILOT: Pilot = { traits: [] };

/** A profile with nothing picked. */
export const bareUnit = (profile: string): ArmyUnit => ({
  profile,
  weapons: [],
  commander: false,
  pilot: ORDINARY_PILOT,
});

export const hasRoom = ({ units }: Army): boolean => units.length < MOST_UNITS;

export const toggled = (ids: string[] = [], id: string): string[] =>
  ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id];

export const addUnit = (army: Army, unit: ArmyUnit, place = army.units.length): Army =>
  hasRoom(army) ? { ...army, units: army.units.toSpliced(place, 0, unit) } : army;

export const removeUnit = (army: Army, place: number): Army => ({ ...army, units: army.units.toSpliced(place, 1) });

export const changeUnit = (army: Army, place: number, changes: Partial<ArmyUnit>): Army => ({
  ...army,
  units: army.units.map((unit, each) => (each === place ? patched(unit, changes) : unit)),
});

/** The copy comes next in the list. It has the same load, paint and group, but no name, post or named pilot. */
export function duplicateUnit(army: Army, place: number): Army {
  const unit = army.units[place];
  if (!unit) return army;
  const pilot = unit.pilot.name ? ORDINARY_PILOT : unit.pilot;
  return addUnit(army, patched(unit, { name: undefined, leader: undefined, commander: false, pilot }), place + 1);
}

/** character.transfer: the pilots change places, each with every pick. */
export function swapPilots(army: Army, from: number, to: number): Army {
  const [first, second] = [army.units[from], army.units[to]];
  if (!first || !second) return army;
  return changeUnit(changeUnit(army, from, { pilot: second.pilot }), to, { pilot: first.pilot });
}
