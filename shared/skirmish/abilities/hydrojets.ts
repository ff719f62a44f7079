import { ability } from '../hooks/rule';

export const hydrojets = ability({
  id: 'hydrojets',
  name: 'Hydrojets',
  points: 20,
  summary: 'An Ambush from water always arrives on the spot.',
  ambushCertain: ({ inWater }) => inWater,
});
