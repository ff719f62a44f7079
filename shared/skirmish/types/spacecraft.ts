import { SUIT_BASE } from '../scale';
import { MACHINE_LIKE, type UnitType } from './unit-type';

export const spacecraftType: UnitType = {
  ...MACHINE_LIKE,
  name: 'Spacecraft',
  summary: 'Fights only in space, and cannot swerve from a collision as a suit can.',
  build: { shape: 'wings', height: 2, base: SUIT_BASE },
  innate: ['spacecraft'],
};
