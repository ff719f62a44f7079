import { trait } from '../hooks/rule';

export const ambusher = trait({
  id: 'ambusher',
  name: 'Ambusher',
  summary: 'May Ambush, and always arrives on the spot.',
  ambushesFrom: () => 'anywhere',
  ambushCertain: () => true,
});
