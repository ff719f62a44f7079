import type { Situation } from '../attack/attack';
import { SHIELDS } from '../attack/shields';
import { armourAt } from '../damage/locations';
import type { Rule } from '../hooks/rule';
import { sheetOf } from '../units';

const chargeOf = (situation: Situation) => (situation.mode === 'melee' ? situation.charge : null);

const pierces = (situation: Situation, dice: number) => situation.mode === 'melee' && situation.piercing && dice > 1;

export const meleeRules: Rule[] = [
  { name: 'Charge', attackReroll: ({ situation }) => chargeOf(situation) !== null },
  { name: 'Flank charge', flanks: ({ situation }) => chargeOf(situation) === 'flank' },
  { name: 'Pursuit', attackDice: ({ situation }) => situation.mode === 'melee' && situation.pursuit === true && 1 },
  {
    name: 'Piercing Strike',
    armourDice: ({ battle, self, situation, location }) =>
      pierces(situation, armourAt(sheetOf(battle, self), location).dice) && -1,
    shieldDice({ battle, self, situation }) {
      const { shield } = sheetOf(battle, self);
      return shield !== null && pierces(situation, SHIELDS[shield].dice) && -1;
    },
  },
];
