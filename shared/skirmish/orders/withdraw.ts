import { sheetOf } from '../units';
import type { UnitOrder } from './order';

export const withdraw: UnitOrder = {
  id: 'withdraw',
  name: 'Withdraw',
  summary: 'The unit leaves the battle and scores nothing for the enemy. Costs half its full Integrity.',
  on: 'unit',
  cost: (battle, unit) => Math.ceil(sheetOf(battle, unit).integrity / 2),
  consequences: (unit) => [{ type: 'withdraw', unit: unit.id }],
};
