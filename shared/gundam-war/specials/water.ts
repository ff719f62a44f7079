import type { Special } from '../hooks';
import { has } from '../standing';

export const water: Special<'water'> = {
  name: 'Water',
  summary:
    'In the Earth Area, a squad that is all Water keeps enemy Bases out, and negates the text of engaged enemies without Water.',
  squad: {
    bars: ({ area }, unit) => area === 'earth' && has('base', unit) && 'A Base cannot sortie against a Water squad.',
    bestows: ({ area, opposed }) =>
      area === 'earth' ? [{ on: opposed.filter((unit) => !has('water', unit)), gain: { negated: true } }] : [],
  },
};
