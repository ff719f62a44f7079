import { heroic } from '../hooks/rule';

export const redComet = heroic({
  id: 'red-comet',
  name: 'Red Comet',
  summary: 'Once a turn, a Boost earns another on a 5+.',
});
