import { heroicMod } from '../hooks/rule';
import { sheetOf } from '../units';

const LEVEL_BY_ARMOUR = [1, 1, 2, 2, 3];

export const heroicIField = heroicMod({
  id: 'heroic-i-field',
  name: 'I-Field',
  summary: 'Extra defence dice against Beam weapons, more for thicker Armour.',
  energyShield: ({ battle, self }) => LEVEL_BY_ARMOUR[sheetOf(battle, self).armour.dice] ?? 4,
});
