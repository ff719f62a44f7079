import { sheetOf } from '../units';
import { unitBoon } from './order';

const id = 'field-repair';

export const fieldRepair = unitBoon({
  id,
  name: 'Field Repair',
  summary: 'Lets the unit mend up to 2 Integrity this turn, as a Slow action.',
  cost: 2,
  until: 'turn-end',
  whyNot: (battle, unit) => unit.integrity === sheetOf(battle, unit).integrity && 'is undamaged',
  grants: {
    action: {
      speed: 'slow',
      consequences: ({ id: unit }) => [
        { type: 'repair', unit, amount: 2 },
        { type: 'end-effect', unit, id },
      ],
    },
  },
});
