import { trait } from '../hooks/rule';

export const responsive = trait({
  id: 'responsive',
  name: 'Responsive',
  summary: 'Once in each enemy turn, it may fire at an enemy that moves into range.',
});
