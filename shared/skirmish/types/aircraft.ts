import { SUIT_BASE } from '../scale';
import { MACHINE_LIKE, type UnitType } from './unit-type';

export const aircraftType: UnitType = {
  ...MACHINE_LIKE,
  name: 'Aircraft',
  summary: 'Flies high or low, only ever forwards, and must Drift each turn.',
  build: { shape: 'wings', height: 1.2, base: SUIT_BASE },
  innate: ['aircraft'],
};
