import type { Consequence } from '../hooks/consequence';
import { ability, type ListedRule } from '../hooks/rule';
import type { UnitId } from '../terms';

const id = 'dug-in';
const leave = (unit: UnitId): Consequence[] => [{ type: 'end-effect', unit, id }];

const dugIn: ListedRule = {
  id,
  name: 'Dug in',
  summary: 'Every hit on it is rolled again. Its only action is to break cover.',
  lasting: true,
  forcesReroll: () => 'all',
  forbids: ({ command }) =>
    command.type !== 'idle' &&
    !(command.type === 'use' && command.rule === id) &&
    'is dug in, and must break cover first',
  afterMove: ({ self, gait }) => gait !== 'face' && leave(self.id),
  action: { name: 'Break cover', speed: 'fast', consequences: (self) => leave(self.id) },
};

export const digIn = ability({
  id: 'dig-in',
  name: 'Dig In',
  points: 0,
  summary: 'Fast action: hits on it must be rolled again, but it can do nothing until it breaks cover.',
  effect: dugIn,
  action: {
    speed: 'fast',
    applies: ({ self }) => !self.effects.some(({ id }) => id === dugIn.id),
    consequences: ({ id: unit }) => [{ type: 'effect', unit, effect: { id: dugIn.id, until: 'ended' } }],
  },
});
