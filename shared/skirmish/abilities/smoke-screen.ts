import { isShot } from '../attack/attack';
import { begin, end } from '../hooks/effects';
import { ability, type ListedRule } from '../hooks/rule';

const id = 'screened';

const screened: ListedRule = {
  id,
  name: 'Smoke Screen',
  summary: 'Shots at it need 5+ to hit until it is next activated.',
  lasting: true,
  accuracyAgainst: ({ situation }) => isShot(situation) && 5,
  whenActivated: ({ self }) => [end(self, { id })],
};

export const smokeScreen = ability({
  id: 'smoke-screen',
  name: 'Smoke Screen',
  points: 10,
  summary: 'Fast action: shots at it need 5+ to hit until it is next activated.',
  effect: screened,
  action: { speed: 'fast', consequences: (self) => [begin(self, screened)] },
});
