import { hasDone } from '../turn/budget';
import type { UnitOrder } from './order';

export const infiltrate: UnitOrder = {
  id: 'infiltrate',
  name: 'Infiltrate',
  summary: 'A unit in reserve Ambushes at any legal spot, with no roll.',
  on: 'reserve',
  cost: 2,
  whyNot: (_, unit) => hasDone(unit, 'tried-ambush') && 'has tried to Ambush this turn',
  consequences: (unit) => [{ type: 'infiltrate', unit: unit.id }],
};
