import { ability } from '../hooks/rule';
import { teamsOf } from '../teams';
import { hasDone } from '../turn/budget';
import { fieldedBy, sheetOf } from '../units';

export const stealth = ability({
  id: 'stealth',
  name: 'Stealth',
  points: 30,
  summary: 'May Ambush. Fast action: it vanishes into reserve, to Ambush again.',
  ambushesFrom: () => 'anywhere',
  action: {
    speed: 'fast',
    // r.stealth
    whyNot({ battle, self }) {
      if (teamsOf(battle.terms).length > 2 || battle.terms.gameType === 'battle-royale')
        return 'Stealth cannot be used in Battle Royale, or with more than two sides.';
      if (hasDone(self, 'ambushed')) return 'Stealth cannot be used in the turn of an Ambush.';
      const company = fieldedBy(battle, self.seat).some(
        (unit) => unit.id !== self.id && sheetOf(battle, unit).parent === null,
      );
      return !company && 'Stealth needs another of your units on the field.';
    },
    consequences: ({ id: unit }) => [{ type: 'reserve', unit }],
  },
});
