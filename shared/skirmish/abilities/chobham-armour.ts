import { ability } from '../hooks/rule';
import { refitted } from '../armies/refit';

export const chobhamArmour = ability({
  id: 'chobham-armour',
  name: 'Chobham Armour',
  points: 30,
  summary: 'One more Armour die and 2 more Integrity, for 2″ of Move and 4″ of Boost.',
  adapt: (sheet) => refitted(sheet, { armour: 1, integrity: 2, move: -2, boost: -4 }),
  remarks: ({ attacking }) => !attacking && 'The target’s Armour includes 1 die',
});
