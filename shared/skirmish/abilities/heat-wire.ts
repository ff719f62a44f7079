import { afflict, holding } from '../hooks/effects';
import { ability } from '../hooks/rule';

const held = holding('wired', 'Held by a Heat Wire');

export const heatWire = ability({
  id: 'heat-wire',
  name: 'Heat Wire',
  points: 10,
  summary: 'Fast action: on a 5+, an enemy in Sight within 12″ loses its next turn’s actions.',
  effect: held,
  action: afflict({ effect: held, reach: 12, needs: 5, hit: 'the target seizes up', miss: 'it misses' }),
});
