import { SUIT_LIKE, type UnitType } from './unit-type';

export const suit: UnitType = {
  ...SUIT_LIKE,
  name: 'Mobile Suit',
  summary: 'Walks, Boosts, shoots and fights by the core rules.',
};
