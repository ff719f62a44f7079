import type { Special } from '../hooks';
import { has, xOf } from '../standing';

export const spaceBattle: Special<'space-battle'> = {
  name: 'Space Battle',
  summary:
    'In the Space Area, a squad that is all Space Battle takes its lowest X from the Melee of each engaged enemy without Space Battle.',
  squad: {
    bestows({ area, units, opposed }) {
      const lowest = Math.min(...units.map((unit) => xOf('space-battle', unit)));
      const on = opposed.filter((unit) => !has('space-battle', unit));
      return area === 'space' ? [{ on, gain: { stats: [-lowest, 0, 0] } }] : [];
    },
  },
};
