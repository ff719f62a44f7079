import { ability } from '../hooks/rule';
import { areEnemies, sheetOf, unitsWithin } from '../units';

export const massedFire = ability({
  id: 'massed-fire',
  name: 'Massed Fire',
  points: 10,
  names: 'weapon',
  summary: 'One more die with the designated weapon for each friend of the same type within 6", two at most.',
  attackDice({ battle, self, weapon, taken }) {
    if (weapon.id !== taken.weapon) return 0;
    const fellows = unitsWithin(battle, self, 6).filter(
      (unit) =>
        !areEnemies(battle, unit, self) && sheetOf(battle, unit).profile.id === sheetOf(battle, self).profile.id,
    );
    return Math.min(2, fellows.length);
  },
});
