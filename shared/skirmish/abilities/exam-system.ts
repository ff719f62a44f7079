import { heroicMod } from '../hooks/rule';
import { unspent } from '../hooks/uses';
import { sheetOf } from '../units';

export const examSystem = heroicMod({
  id: 'exam-system',
  name: 'EXAM System',
  summary: 'Rash at half Integrity or less. Once a battle, at 0 Integrity a 5+ restores half.',
  // r.death-saves
  revives({ battle, self }) {
    const use = unspent(self, { of: 'exam-system', per: 'battle' });
    return use && { use, needs: 5, integrity: Math.ceil(sheetOf(battle, self).integrity / 2) };
  },
});
