import { heroic } from '../hooks/rule';

export const jackOfAllTrades = heroic({
  id: 'jack-of-all-trades',
  name: 'Jack of All Trades',
  summary: 'One more trait than its rank allows.',
  traitSlots: 1,
});
