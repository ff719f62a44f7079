import { ability } from '../hooks/rule';

export const heatRod = ability({
  id: 'heat-rod',
  name: 'Heat Rod',
  points: 10,
  summary: 'Fast action: on a 5+, an enemy in Sight within 12″ cannot use carried weapons in its next turn.',
});
