import type { Special } from '../hooks';
import { givingPower } from '../standing';

export const dismantle: Special<'dismantle'> = {
  name: 'Dismantle',
  summary:
    'In your Disposition Phase, as your G for the turn: abolish its set cards and put a coin on it. It is then only a G that gives 1 Nation Power of its colour.',
  text: () => ({
    timing: { turn: 'own', phase: 'disposition' },
    cost: {},
    allowance: 'G',
    effects: [
      { do: 'strip', on: 'self' },
      { do: 'form', on: 'self', form: 'dismantle' },
    ],
  }),
  form: {
    name: () => 'a G',
    coin: 'Dismantle Coin',
    lasts: 'lasting',
    reading: ({ colour }) => ({
      name: null,
      types: ['g'],
      total: 0,
      terrain: [],
      stats: null,
      keywords: [],
      abilities: [{ ...givingPower(colour), protected: true }],
    }),
  },
};
