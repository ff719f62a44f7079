import { ability } from '../hooks/rule';

export const iField = ability({
  id: 'i-field',
  name: 'I-Field',
  points: 10,
  levels: 4,
  summary: 'Extra defence dice against Beam weapons, from any direction.',
  energyShield: ({ taken }) => taken.level ?? 1,
});
