import { heroic, type Offer } from '../hooks/rule';
import { projectField, psychicPowers } from './newtype-2';

/** r.psychic */
const psychicAttack: Offer = {
  id: 'psychic-attack',
  name: 'Psychic attack',
  summary: 'Once a turn, at any range: on a 4+ the enemy is Routed. Otherwise the Newtype loses 1 Mind.',
  speed: 'fast',
  use: { of: 'psychic-attack', per: 'turn' },
  reach: 'anywhere',
  shakes: true,
  consequences: (self, target) => [
    {
      type: 'test',
      unit: self.id,
      needs: 4,
      pass: { outcome: 'the target’s nerve breaks', consequences: [{ type: 'rout', unit: target.id }] },
      fail: { outcome: 'it costs 1 Mind', consequences: [{ type: 'mind', unit: self.id, amount: -1 }] },
    },
  ],
};

export const newtype3 = heroic({
  id: 'newtype-3',
  name: 'Newtype 3',
  summary:
    'As Newtype 2, with 4 less Mind. Once a turn, a Fast action Routs any enemy on a 4+, or else costs it 1 Mind.',
  heroicLevels: 3,
  excludes: ['newtype-1', 'newtype-2'],
  ...psychicPowers,
  mindPenalty: () => 4,
  action: [projectField, psychicAttack],
});
