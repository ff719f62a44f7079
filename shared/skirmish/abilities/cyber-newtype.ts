import { trait } from '../hooks/rule';

export const cyberNewtype = trait({
  id: 'cyber-newtype',
  name: 'Cyber-Newtype',
  summary: 'Sees all round and may use funnels, but starts with D6 less Mind.',
  isNewtype: () => true,
  seesAllRound: () => true,
  mindPenalty: () => 'D6',
});
