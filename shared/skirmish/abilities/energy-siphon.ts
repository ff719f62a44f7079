import { ability } from '../hooks/rule';
import { areEnemies, sheetOf, unitsWithin } from '../units';

const REACH = 6;

export const energySiphon = ability({
  id: 'energy-siphon',
  name: 'Energy Siphon',
  points: 20,
  summary: 'With the designated friend within 6″, the designated weapon reloads quickly.',
  names: 'weapon-and-friend',
  reloadsQuickly: ({ battle, self, weapon, taken }) =>
    weapon.id === taken.weapon &&
    unitsWithin(battle, self, REACH).some(
      (other) => !areEnemies(battle, self, other) && sheetOf(battle, other).profile.id === taken.friend,
    ),
});
