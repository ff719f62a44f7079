import { heroic } from '../hooks/rule';
import { refitted } from '../armies/refit';

export const reckless = heroic({
  id: 'reckless',
  name: 'Reckless',
  summary: 'Two more dice in close combat, and one Armour die fewer.',
  adapt: (sheet) => refitted(sheet, { armour: -1 }),
});
