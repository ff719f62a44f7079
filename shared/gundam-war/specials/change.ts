import type { Special } from '../hooks';
import { isSameName, plainName } from '../names';

export const change: Special<'change'> = {
  name: 'Change',
  summary:
    'In the enemy Attack Step, once a turn: swap this card from your hand with one of your Units of the name shown, and reroll it.',
  playedFrom: ['hand'],
  text: ({ self, keyword }) => ({
    timing: { turn: 'enemy', phase: 'attack' },
    cost: {},
    allowance: 'Change',
    atOnce: true,
    hindrance: isSameName(self.name, keyword.name) && 'It cannot Change with its own name.',
    target: { side: 'own', types: ['unit'] },
    accepts: ({ name }) => name !== null && plainName(name).includes(plainName(keyword.name)),
    effects: [
      { do: 'swap', on: 'target' },
      { do: 'reroll', on: 'self' },
    ],
  }),
};
