import { ability } from '../hooks/rule';

export const afterburner = ability({
  id: 'afterburner',
  name: 'Afterburner',
  points: 5,
  summary: 'Once lit, each level adds 1″ to Move and 2″ to Boost, but every move risks 2 Integrity on a 3+.',
  levels: 6,
});
