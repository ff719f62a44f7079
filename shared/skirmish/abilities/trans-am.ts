import { heroicMod } from '../hooks/rule';

export const transAm = heroicMod({
  id: 'trans-am',
  name: 'Trans-Am',
  summary: 'For its first three turns, twice the Move and Boost, and 2 more damage a hit.',
});
