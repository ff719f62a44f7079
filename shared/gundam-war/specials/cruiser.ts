import type { Special } from '../hooks';
import { SHIP_ALLOWANCE } from './ships';

export const cruiser: Special<'cruiser'> = {
  name: 'Cruiser',
  summary:
    'It carries any number of Characters, and gains nothing from their stats. One Cruiser, Base or Support may be played a turn, as well as a Unit.',
  allowance: SHIP_ALLOWANCE,
  carriesAnyCrew: true,
  ignoresCrew: true,
};
