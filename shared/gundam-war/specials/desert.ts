import type { Special } from '../hooks';
import { has } from '../standing';

export const desert: Special<'desert'> = {
  name: 'Desert',
  summary:
    'In the Earth Area, a squad that is all Desert rolls the head of the enemy squad as Damage Calculation starts, unless that squad is all Desert too.',
  squad: {
    reacts: ({ area, opposed }, moment) =>
      moment === 'damage-step' && area === 'earth' && !opposed.every((unit) => has('desert', unit))
        ? [{ cuttable: true, targets: opposed.slice(0, 1), effects: [{ do: 'roll', on: 'target' }] }]
        : [],
  },
};
