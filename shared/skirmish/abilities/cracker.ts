import { ability } from '../hooks/rule';

export const cracker = ability({
  id: 'cracker',
  name: 'Cracker',
  points: 5,
  summary:
    'Fast action, once for each bought: on a 4+, an enemy in Sight within 6″ needs 5+ to hit until the end of its next turn.',
  levels: 6,
});
