import { fielded } from '../units';
import { quarterAt } from '../victory/quarters';
import type { QuarterOrder } from './order';

export const incoming: QuarterOrder = {
  id: 'incoming',
  name: 'Incoming',
  summary: 'Every unit in one quarter of the table, friend or foe, takes 6 damage unless it rolls 5+.',
  on: 'quarter',
  cost: 10,
  consequences: (battle, quarter) =>
    fielded(battle)
      .filter(({ pose }) => quarterAt(battle.terms.field, pose) === quarter)
      .map(({ id: unit }) => ({
        type: 'test',
        unit,
        needs: 5,
        pass: { outcome: 'unharmed', consequences: [] },
        fail: { outcome: 'caught in the barrage', consequences: [{ type: 'damage', unit, amount: 6 }] },
      })),
};
