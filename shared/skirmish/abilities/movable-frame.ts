import { ability } from '../hooks/rule';

export const movableFrame = ability({
  id: 'movable-frame',
  name: 'Movable Frame',
  points: 20,
  summary: 'An attack that deals it 3 damage or more deals 1 less, or 2 less on a 4+.',
  cushions: () => ({ from: 3, needs: 4, passed: 2, failed: 1 }),
});
