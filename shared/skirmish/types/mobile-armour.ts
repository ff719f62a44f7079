import { LARGE_BASE, LARGE_HEIGHT, needsLocations, SUIT_LIKE, type UnitType } from './unit-type';

export const mobileArmour: UnitType = {
  ...SUIT_LIKE,
  name: 'Mobile Armour',
  summary: 'Each location has its own Armour and Integrity, and it dies with its Torso. Turning costs 3″ or 6″.',
  build: { shape: 'bulk', height: LARGE_HEIGHT, base: LARGE_BASE },
  innate: ['large', 'terrifying'],
  isSuit: false,
  locations: 'armoured',
  mostCarried: Infinity,
  turnsWide: () => true,
  problems: needsLocations,
};
