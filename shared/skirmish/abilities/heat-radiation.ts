import { isShot } from '../attack/attack';
import { ability } from '../hooks/rule';

export const heatRadiation = ability({
  id: 'heat-radiation',
  name: 'Heat Radiation',
  points: 10,
  summary: 'The designated weapon may fire one more Shot for each level, at 1 Integrity a Shot.',
  levels: 6,
  names: 'weapon',
  mayAddShots: ({ weapon, taken }) => weapon.id === taken.weapon && (taken.level ?? 1),
  attackDice: ({ situation }) => isShot(situation) && (situation.extraShots ?? 0),
  // r.heat-radiation
  afterShooting: ({ self, extraShots }) => extraShots > 0 && [{ type: 'damage', unit: self.id, amount: extraShots }],
});
