import type { Special } from '../hooks';

export const variable: Special<'variable'> = {
  name: 'Variable',
  summary:
    'In your Disposition Phase, with X Nation Power in all, you may put this out upside down as your G for the turn. Only its second text then works.',
  playedFrom: ['hand', 'hangar'],
  text: ({ keyword }) => ({
    timing: { turn: 'own', phase: 'disposition' },
    cost: { power: [0, keyword.x] },
    allowance: 'G',
    atOnce: true,
    effects: [{ do: 'enter', form: 'variable' }],
  }),
  form: {
    name: () => 'a G',
    lasts: 'lasting',
    reading: ({ asG = [] }) => ({ types: ['g'], basic: false, terrain: [], stats: null, keywords: [], abilities: asG }),
  },
};
