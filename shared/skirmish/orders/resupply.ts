import type { UnitOrder } from './order';

export const resupply: UnitOrder = {
  id: 'resupply',
  name: 'Resupply',
  summary: 'All the unit’s empty weapons are reloaded.',
  on: 'unit',
  cost: 2,
  whyNot: (_, unit) => !Object.values(unit.ammunition).includes('empty') && 'has nothing to reload',
  consequences: (unit) => [{ type: 'reload-all', unit: unit.id }],
};
