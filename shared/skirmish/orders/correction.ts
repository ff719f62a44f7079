import type { UnitOrder } from './order';

export const correction: UnitOrder = {
  id: 'correction',
  name: 'Correction',
  summary: 'The unit becomes Steady, and its pilot regains 2 Mind.',
  on: 'unit',
  cost: 3,
  whyNot: (_, { morale, mind }) => morale === 'steady' && mind.now === mind.start && 'is Steady and sound of Mind',
  consequences: ({ id: unit }) => [
    { type: 'mind', unit, amount: 2 },
    { type: 'steady', unit },
  ],
};
