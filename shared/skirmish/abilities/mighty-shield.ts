import { ability } from '../hooks/rule';

export const mightyShield = ability({
  id: 'mighty-shield',
  name: 'Mighty Shield',
  points: 20,
  summary: 'The first time that it gives up its shield against a critical, it keeps it.',
});
