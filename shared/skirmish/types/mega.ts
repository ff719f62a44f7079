import { LARGE_BASE, LARGE_HEIGHT, needsLocations, SUIT_LIKE, type UnitType } from './unit-type';

export const mega: UnitType = {
  ...SUIT_LIKE,
  name: 'Mega Unit',
  summary: 'Takes no criticals. Damage lands on a rolled location, which fails by degrees, and it dies with its Torso.',
  build: { shape: 'suit', height: LARGE_HEIGHT, base: LARGE_BASE },
  chart: null,
  innate: ['large'],
  locations: 'worn',
  problems: needsLocations,
};
