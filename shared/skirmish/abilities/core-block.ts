import { ability } from '../hooks/rule';

export const coreBlock = ability({
  id: 'core-block',
  name: 'Core Block',
  points: 10,
  summary: 'At 0 Integrity, on a 4+ its pilot flies out in a core fighter.',
  brings: 'core-fighter',
  ejects: () => ({ needs: 4, inches: 6 }),
});
