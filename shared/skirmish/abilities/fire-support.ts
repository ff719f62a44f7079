import { ability } from '../hooks/rule';

export const fireSupport = ability({
  id: 'fire-support',
  name: 'Fire Support',
  points: 20,
  summary: 'The designated weapon has 2 Shots, for one target or for two.',
  names: 'weapon',
  // r.fire-support
  shots: ({ weapon, taken }) => weapon.id === taken.weapon && weapon.dice === 1 && 2,
  splitsOver: ({ weapon, taken }) => weapon.id === taken.weapon && 2,
});
