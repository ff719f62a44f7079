import { abilities } from '../abilities/all';
import { MACHINE_LIKE, type UnitType } from './unit-type';

export const MOST_VEHICLE_INTEGRITY = 5;

export const vehicle: UnitType = {
  ...MACHINE_LIKE,
  name: 'Vehicle',
  summary: 'Turning costs 3″ or 6″. It cannot Boost, but may make Flank Speed as a Slow action.',
  build: { shape: 'hull', height: 1.5, base: 90 },
  turnsWide: () => true,
  // r.flank-speed
  adapt: ({ move, flank }) => ({ boost: null, flank: flank ?? move * 2 }),
  problems: ({ integrity, profile, abilities: taken }) => [
    // The book has no rules for anything larger, and these fit an imported one best.
    profile.custom !== 'imported' &&
      integrity > MOST_VEHICLE_INTEGRITY &&
      `has Integrity ${integrity}; a vehicle has at most ${MOST_VEHICLE_INTEGRITY}`,
    taken.filter(({ id }) => abilities.get(id)?.drive).length !== 1 &&
      'must be exactly one of Tracked, Wheeled, Float and Hover',
  ],
};
