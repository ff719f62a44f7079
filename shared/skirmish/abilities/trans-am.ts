import { heroicMod } from '../hooks/rule';

const ROUNDS = 3;

export const transAm = heroicMod({
  id: 'trans-am',
  name: 'Trans-Am',
  summary: 'In the first three rounds, twice the Move and Boost, and 2 more damage a hit.',
  speed: ({ battle, pace }) => battle.round <= ROUNDS && pace !== 'flank' && { times: 2 },
  extraDamage: ({ battle, situation }) => battle.round <= ROUNDS && situation.mode !== 'splash' && 2,
});
