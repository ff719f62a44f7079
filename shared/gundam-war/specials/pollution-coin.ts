import type { TallyRule } from '../hooks';

export const pollutionCoin: TallyRule = {
  name: 'Pollution Coin',
  summary: 'A player who has 10 or more at the end of a turn loses.',
  lasts: 'lasting',
  fatalAt: 10,
};
