import { ability } from '../hooks/rule';
import { bombLoadsOn } from '../weapons';
import { aircraft } from './aircraft';

export const bomber = ability({
  id: 'bomber',
  name: 'Bomber',
  points: 10,
  summary:
    'Fast action, once a turn: flies its full Move in a straight line, and drops one load on every base that it crosses.',
  dropsBombs: () => true,
  price: (sheet) => 10 * bombLoadsOn(sheet).length,
  problems: ({ abilities }) => [
    !abilities.some(({ id }) => id === aircraft.id) && 'is a Bomber, so it must be an Aircraft',
  ],
});
