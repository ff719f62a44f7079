import { heroic } from '../hooks/rule';

export const flanker = heroic({
  id: 'flanker',
  name: 'Flanker',
  summary: 'It always counts as attacking from the flank.',
});
