import { ability } from '../hooks/rule';

export const turreted = ability({
  id: 'turreted',
  name: 'Turreted',
  points: 0,
  summary: 'Its Sight Arc follows its turret, which it may turn for nothing once in each of its turns.',
  hasTurret: () => true,
});
