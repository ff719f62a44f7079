import type { Special } from '../hooks';
import { has } from '../standing';
import { SHIP_ALLOWANCE } from './ships';

export const base: Special<'base'> = {
  name: 'Base',
  summary:
    'It cannot attack, and a squad holds only one. It carries any number of Characters, and gains nothing from their stats. One Cruiser, Base or Support may be played a turn, as well as a Unit.',
  allowance: SHIP_ALLOWANCE,
  carriesAnyCrew: true,
  ignoresCrew: true,
  whyNotSortie: (attacking) => attacking && 'A Base cannot attack.',
  whyNotBeside: (squadmates) => squadmates.some((unit) => has('base', unit)) && 'A squad holds only one Base.',
};
