import { ability } from '../hooks/rule';

export const heatWire = ability({
  id: 'heat-wire',
  name: 'Heat Wire',
  points: 10,
  summary: 'Fast action: on a 5+, an enemy in Sight within 12″ loses its next turn’s actions.',
});
