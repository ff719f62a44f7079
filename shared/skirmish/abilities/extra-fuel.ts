import { begin, end, isUnder } from '../hooks/effects';
import { ability, type ListedRule } from '../hooks/rule';

const primed: ListedRule = {
  id: 'extra-fuel-ready',
  name: 'Extra Fuel ready',
  summary: 'It gets a second Boost straight after its next.',
  lasting: true,
};

export const extraFuel = ability({
  id: 'extra-fuel',
  name: 'Extra Fuel',
  points: 10,
  summary: 'Fast action, once a battle: it gets a second Boost straight after its next.',
  effect: primed,
  afterBoost: ({ self }) =>
    isUnder(self, primed) && [end(self, primed), { type: 'grant', unit: self.id, allows: 'boost' }],
  action: { speed: 'fast', use: { of: 'extra-fuel', per: 'battle' }, consequences: (self) => [begin(self, primed)] },
});
