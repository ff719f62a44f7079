import type { Special } from '../hooks';
import { isSameName } from '../names';

export const restrictTurn: Special<'restrict-turn'> = {
  name: 'Restrict to 1/Turn',
  summary: 'After playing this, you cannot play a card of the same name this turn.',
  whyNotAfter: (earlier, next) =>
    isSameName(earlier.name, next.name) && 'Only one of that name may be played in a turn.',
};
