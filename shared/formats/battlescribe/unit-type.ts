import { abilities } from '../../skirmish/abilities/all';
import { unitTypes } from '../../skirmish/types/all';
import { MOST_VEHICLE_INTEGRITY } from '../../skirmish/types/vehicle';
import type { AbilityTaken, Profile, UnitTypeId } from '../profile';
import type { Entry } from './entry';
import type { Figures } from './figures';
import type { Note } from './notes';

const CRAFT = ['aircraft', 'spacecraft'] as const;
const USUAL_DRIVE = 'tracked';

const isFiledUnder = ({ categories }: Entry, pattern: RegExp) => categories.some((name) => pattern.test(name));

export const isSwarm = (unit: Entry): boolean => isFiledUnder(unit, /funnel|swarm/i);

const isDrive = ({ id }: AbilityTaken) => abilities.get(id)?.drive === true;

function typeOf(unit: Entry, figures: Figures, listed: AbilityTaken[], note: Note, known?: Profile): UnitTypeId {
  if (figures.locations) {
    note('locations');
    if (isFiledUnder(unit, /mega/i)) return 'mega';
    if (!isFiledUnder(unit, /mobile armou?r/i)) note('type', 'as a Mobile Armour, for its locations');
    return 'mobile-armour';
  }
  if (isSwarm(unit)) return 'swarm';
  if (isFiledUnder(unit, /mobile armou?r/i)) note('type', 'as a suit, as a Mobile Armour needs locations');
  if (!isFiledUnder(unit, /non.?mobile|vehicle|craft/i)) return 'suit';
  // A roster holds only what was ticked, so the catalogue's profile knows better.
  const craft = CRAFT.find((id) => listed.some((taken) => taken.id === id) || known?.type === id);
  if (craft) return craft;
  if (figures.integrity > MOST_VEHICLE_INTEGRITY)
    note('type', `as a vehicle, though the book’s have Integrity ${MOST_VEHICLE_INTEGRITY} at most`);
  return 'vehicle';
}

export interface Typed extends Figures, Pick<Profile, 'type' | 'abilities'> {
  /** The cost of the abilities that the type has anyway. */
  innatePoints: number;
}

/** Finds the unit's type from its categories and abilities, and makes those and its speeds agree with the type. */
export function typed(
  unit: Entry,
  figures: Figures,
  listed: AbilityTaken[],
  note: Note,
  given: { isSquad: boolean; known?: Profile | undefined },
): Typed {
  const type = given.isSquad ? 'infantry' : typeOf(unit, figures, listed, note, given.known);
  const isInnate = ({ id }: AbilityTaken) => unitTypes[type].innate.includes(id);
  const innatePoints = listed.filter(isInnate).reduce((total, { points = 0 }) => total + points, 0);
  const own = listed.filter((taken) => !isInnate(taken));
  if (type !== 'vehicle') return { ...figures, type, abilities: own, innatePoints };

  const [drive, ...others] = [...own, ...(own.some(isDrive) ? [] : (given.known?.abilities ?? []))].filter(isDrive);
  if (!drive) note('type', 'as a tracked vehicle, as it names no drive');
  for (const other of others) note('ignored', `a second drive, ${abilities.get(other.id)?.name}`);
  const flank = figures.flank ?? figures.boost;
  return {
    ...{ ...figures, boost: null, ...(flank && { flank }), type, innatePoints },
    abilities: [{ id: drive?.id ?? USUAL_DRIVE, points: drive?.points ?? 0 }, ...own.filter((each) => !isDrive(each))],
  };
}
