import { heroic } from '../hooks/rule';

export const impenetrable = heroic({
  id: 'impenetrable',
  name: 'Impenetrable',
  summary: 'It may reroll one failed defence die, unless something else lets it.',
  lastBlockReroll: () => true,
});
