import { begin, isUnder } from '../hooks/effects';
import { ability, type ListedRule } from '../hooks/rule';

const UNDER_POWER = ['move', 'boost', 'bomb-run'];

/** r.afterburner */
const lit: ListedRule = {
  id: 'afterburner-lit',
  name: 'Afterburner lit',
  summary: 'Faster for the rest of the battle. Before each Move or Boost, a 3+ costs it 2 Integrity.',
  lasting: true,
};

export const afterburner = ability({
  id: 'afterburner',
  name: 'Afterburner',
  points: 5,
  summary:
    'Fast action: for the rest of the battle each level adds 1″ to Move and 2″ to Boost, but before each of them a 3+ costs 2 Integrity.',
  levels: 6,
  effect: lit,
  speed: ({ self, pace, taken: { level = 1 } }) =>
    isUnder(self, lit) && pace !== 'flank' && { plus: pace === 'boost' ? level * 2 : level },
  actionRisk: ({ self, command }) => isUnder(self, lit) && UNDER_POWER.includes(command.type) && { on: 3, costs: 2 },
  action: { speed: 'fast', applies: ({ self }) => !isUnder(self, lit), consequences: (self) => [begin(self, lit)] },
});
