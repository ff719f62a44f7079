import { ability } from '../hooks/rule';

export const poorBalance = ability({
  id: 'poor-balance',
  name: 'Poor Balance',
  points: -10,
  summary: 'It rolls a die before firing the designated weapon, and loses 1 Integrity on a 5+.',
  names: 'weapon',
});
