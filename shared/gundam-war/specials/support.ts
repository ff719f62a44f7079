import type { Special } from '../hooks';
import { has } from '../standing';
import { SHIP_ALLOWANCE } from './ships';

export const support: Special<'support'> = {
  name: 'Support',
  summary:
    'It sorties only beside a Unit without Support, and gains nothing from a Character’s stats. One Cruiser, Base or Support may be played a turn, as well as a Unit.',
  allowance: SHIP_ALLOWANCE,
  ignoresCrew: true,
  whyNotBeside: (squadmates) =>
    squadmates.every((unit) => has('support', unit)) && 'It needs a Unit without Support in its squad.',
};
