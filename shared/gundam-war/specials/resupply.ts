import type { Special } from '../hooks';
import { has } from '../standing';

export const resupply: Special<'resupply'> = {
  name: 'Resupply',
  summary:
    'In the Return Step: X rerolled Units of its squad, other than Cruisers and Bases, go home without being rolled.',
  text: ({ keyword }) => ({
    timing: { phase: 'return' },
    cost: {},
    target: { types: ['unit'], near: 'squad', state: 'rerolled', upTo: keyword.x },
    accepts: (unit) => !has('cruiser', unit) && !has('base', unit) && !unit.laid.spared,
    effects: [{ do: 'spare', on: 'target' }],
  }),
};
