import { ability } from '../hooks/rule';

export const ambush = ability({
  id: 'ambush',
  name: 'Ambush',
  points: 20,
  summary: 'It may be held in reserve, and try to arrive anywhere in any Initial Upkeep.',
  ambushesFrom: () => 'anywhere',
});
