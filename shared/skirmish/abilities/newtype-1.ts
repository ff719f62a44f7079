import { heroic } from '../hooks/rule';

export const newtype1 = heroic({
  id: 'newtype-1',
  name: 'Newtype',
  summary: 'Sees all round and may use funnels, but starts with 1 less Mind.',
  isNewtype: () => true,
  seesAllRound: () => true,
  mindPenalty: () => 1,
});
