import { heroic } from '../hooks/rule';

export const redComet = heroic({
  id: 'red-comet',
  name: 'Red Comet',
  summary: 'Once a turn, a Boost earns another on a 5+.',
  afterBoost: ({ self }) => [
    { type: 'grant', unit: self.id, allows: 'boost', needs: 5, use: { of: 'red-comet', per: 'turn' } },
  ],
});
