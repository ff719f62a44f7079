import { heroicMod } from '../hooks/rule';
import { refitted } from '../armies/refit';

export const fullArmour = heroicMod({
  id: 'full-armour',
  name: 'Full Armour',
  summary: 'One more Armour die.',
  adapt: (sheet) => refitted(sheet, { armour: 1 }),
  remarks: ({ attacking }) => !attacking && 'The target’s Armour includes 1 die',
});
