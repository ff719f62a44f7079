import { mod } from '../hooks/rule';

export const intelligent = mod({
  id: 'intelligent',
  name: 'Intelligent',
  summary: 'It may reroll its Advantage roll.',
  rerollsAdvantage: () => true,
});
