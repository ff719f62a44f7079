import { ability } from '../hooks/rule';
import type { Piece } from '../terms';

/** r.wheeled */
export const roughOnWheels = ({ ground }: Piece): Piece['ground'] => (ground === 'difficult' ? 'dangerous' : 'sheer');

export const wheeled = ability({
  id: 'wheeled',
  name: 'Wheeled',
  points: 0,
  summary: 'Difficult terrain is Dangerous for it, and Dangerous terrain is closed.',
  drive: true,
  groundIs: ({ piece }) => roughOnWheels(piece),
});
