import { trait } from '../hooks/rule';

export const swift = trait({
  id: 'swift',
  name: 'Swift',
  summary: 'It always has the Advantage, unless its foe is Swift too.',
  alwaysHasAdvantage: () => true,
});
