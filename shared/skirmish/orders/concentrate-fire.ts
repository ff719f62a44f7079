import { isShot } from '../attack/attack';
import { sideBoon } from './order';

export const concentrateFire = sideBoon({
  id: 'concentrate-fire',
  name: 'Concentrate Fire',
  summary: 'Every shot this turn gets the flank reroll.',
  cost: 3,
  until: 'turn-end',
  grants: { flanks: ({ situation }) => isShot(situation) },
});
