import { sheetOf } from '../units';
import type { UnitOrder } from './order';

const MOST_BASE_POINTS = 200;

export const weHaveReserves: UnitOrder = {
  id: 'we-have-reserves',
  name: 'We Have Reserves',
  summary: `A destroyed unit of up to ${MOST_BASE_POINTS} base points returns in the deployment zone, with a new pilot.`,
  on: 'casualty',
  cost: 4,
  whyNot(battle, unit) {
    const { basePoints } = sheetOf(battle, unit);
    return basePoints > MOST_BASE_POINTS && `is worth ${basePoints} base points; the limit is ${MOST_BASE_POINTS}`;
  },
  consequences: (unit) => [{ type: 'return', unit: unit.id }],
};
