import { afflict, holding } from '../hooks/effects';
import { ability } from '../hooks/rule';

const held = holding('grappled', 'Held by a Grapple Hook');

export const grappleHook = ability({
  id: 'grapple-hook',
  name: 'Grapple Hook',
  points: 20,
  summary: 'Fast action: on a 5+, an enemy in Sight within 12″ loses its next turn’s actions.',
  effect: held,
  action: afflict({ effect: held, reach: 12, needs: 5, hit: 'the target is held fast', miss: 'it misses' }),
});
