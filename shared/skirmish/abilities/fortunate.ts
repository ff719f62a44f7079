import { trait } from '../hooks/rule';
import { unspent } from '../hooks/uses';

export const fortunate = trait({
  id: 'fortunate',
  name: 'Fortunate',
  summary: 'Each turn it may have one Damage Chart roll and one Destruction roll against it made again.',
  // r.fortunate
  rerollsFate: ({ self, table }) => unspent(self, { of: `fortunate-${table}`, per: 'turn' }),
});
