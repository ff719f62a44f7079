import type { RangedWeapon } from '../../formats/weapon';
import { within } from '../../geometry/measure';
import type { Unit } from '../battle';
import { trait } from '../hooks/rule';
import { unspent, type Use } from '../hooks/uses';
import { areEnemies, gapBetween, sheetOf } from '../units';
import { gunsOn, isEquipped, isLoaded } from '../weapons';

const use: Use = { of: 'responsive', per: 'turn' };

export const responsive = trait({
  id: 'responsive',
  name: 'Responsive',
  summary: 'Once in each enemy turn, it may fire at an enemy that moves into range.',
  // r.responsive
  afterEnemyMoves({ battle, self, enemy, before }) {
    if (!areEnemies(battle, self, battle) || self.morale === 'routed' || !unspent(self, use)) return false;
    const inBand = (unit: Unit, [least, most]: RangedWeapon['range']) => {
      const gap = gapBetween(battle, self, unit);
      return within(least, gap) && within(gap, most);
    };
    const weapons = gunsOn(sheetOf(battle, self))
      .filter(({ range }) => inBand(enemy, range) && !(before && inBand(before, range)))
      .filter((gun) => isEquipped(self, gun) && isLoaded(self, gun))
      .map(({ id }) => id);
    return weapons.length > 0 && [{ type: 'grant', unit: self.id, allows: 'shoot', weapons, target: enemy.id, use }];
  },
});
