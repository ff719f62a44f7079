import { refitted } from '../armies/refit';
import { heroic } from '../hooks/rule';

export const reckless = heroic({
  id: 'reckless',
  name: 'Reckless',
  summary: 'Two more dice in close combat, and one Armour die fewer.',
  adapt: (sheet) => refitted(sheet, { armour: -1 }),
  attackDice: ({ situation }) => situation.mode === 'melee' && 2,
  remarks: ({ attacking }) => !attacking && 'The target’s Armour has lost 1 die',
});
