import { isShot } from '../attack/attack';
import { sideBoon } from './order';

export const concentrateFire = sideBoon({
  id: 'concentrate-fire',
  name: 'Concentrate Fire',
  summary: 'Every shot this turn gets the flank reroll.',
  cost: 3,
  until: 'turn-end',
  // A true flank shot has that reroll already, and it counts only once (r.rerolls).
  grants: { attackReroll: ({ situation }) => isShot(situation) && situation.faced && !situation.unflankable },
});
