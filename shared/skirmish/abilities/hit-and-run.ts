import { ability } from '../hooks/rule';

export const hitAndRun = ability({
  id: 'hit-and-run',
  name: 'Hit and Run',
  points: 20,
  summary: 'A shot that does damage earns a free Boost.',
});
