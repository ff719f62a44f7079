import { ability } from '../hooks/rule';

export const heatRadiation = ability({
  id: 'heat-radiation',
  name: 'Heat Radiation',
  points: 10,
  summary: 'The designated weapon may fire one more Shot for each level, at 1 Integrity a Shot.',
  levels: 6,
  names: 'weapon',
});
