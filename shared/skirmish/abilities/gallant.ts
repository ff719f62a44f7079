import { trait } from '../hooks/rule';

export const gallant = trait({
  id: 'gallant',
  name: 'Gallant',
  summary: 'It never Falls Back from close combat: its foe does.',
  standsGround: () => true,
});
