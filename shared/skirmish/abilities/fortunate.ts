import { trait } from '../hooks/rule';
import { unspent } from '../hooks/uses';

export const fortunate = trait({
  id: 'fortunate',
  name: 'Fortunate',
  summary:
    'It may have a die against it rolled again on the Damage Chart and on the Destruction Table, each once a turn.',
  // r.fortunate
  rerollsFate: ({ self, table }) => unspent(self, { of: `fortunate-${table}`, per: 'turn' }),
});
