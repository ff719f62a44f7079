import { ability } from '../hooks/rule';

export const grappleHook = ability({
  id: 'grapple-hook',
  name: 'Grapple Hook',
  points: 20,
  summary: 'Fast action: on a 5+, an enemy in Sight within 12″ loses its next turn’s actions.',
});
