import { heroicMod } from '../hooks/rule';

export const heroicIField = heroicMod({
  id: 'heroic-i-field',
  name: 'I-Field',
  summary: 'Extra defence dice against Beam weapons, more for thicker Armour.',
});
