import { trait } from '../hooks/rule';

export const mechanic = trait({
  id: 'mechanic',
  name: 'Mechanic',
  summary: 'Slow action, once a battle: mends one level of Damage Chart damage.',
  mendsDamage: () => ({ of: 'mechanic', per: 'battle' }),
});
