import { type Asked, heroicMod } from '../hooks/rule';
import { unspent } from '../hooks/uses';
import { sheetOf } from '../units';
import { rashness } from './rash';

const isRoused = ({ battle, self }: Asked) => self.integrity * 2 <= sheetOf(battle, self).integrity;

export const examSystem = heroicMod({
  id: 'exam-system',
  name: 'EXAM System',
  summary: 'Rash at half Integrity or less. Once a battle, at 0 Integrity a 5+ restores half.',
  mustCharge: (asked) => isRoused(asked) && rashness.mustCharge(),
  hasAdvantage: (asked) => isRoused(asked) && rashness.hasAdvantage(asked),
  attackDice: (asked) => isRoused(asked) && rashness.attackDice(asked),
  // r.death-saves
  revives({ battle, self }) {
    const use = unspent(self, { of: 'exam-system', per: 'battle' });
    return use && { use, needs: 5, integrity: Math.ceil(sheetOf(battle, self).integrity / 2) };
  },
});
