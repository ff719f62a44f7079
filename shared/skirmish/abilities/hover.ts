import { ability } from '../hooks/rule';
import { roughOnWheels } from './wheeled';

export const hover = ability({
  id: 'hover',
  name: 'Hover',
  points: 0,
  summary: 'Water is Normal ground for it. Other Difficult terrain is Dangerous, and Dangerous terrain is closed.',
  drive: true,
  groundIs: ({ piece }) => (piece.water ? 'normal' : roughOnWheels(piece)),
});
