import { ability } from '../hooks/rule';

export const float = ability({
  id: 'float',
  name: 'Float',
  points: 0,
  summary: 'It moves only on water, which is Normal ground for it.',
  drive: true,
  keepsToWater: () => true,
  groundIs: ({ piece }) => piece.water && 'normal',
});
