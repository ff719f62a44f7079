import { SUIT_BASE } from '../scale';
import { MACHINE_LIKE, type UnitType } from './unit-type';

export const terrain: UnitType = {
  ...MACHINE_LIKE,
  name: 'Terrain',
  summary: 'Defends with plain Armour, and takes no criticals.',
  build: { shape: 'cluster', height: 1, base: SUIT_BASE },
  chart: null,
  crewed: false,
};
