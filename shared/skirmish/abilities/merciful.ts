import { trait } from '../hooks/rule';
import { unspent } from '../hooks/uses';

export const merciful = trait({
  id: 'merciful',
  name: 'Merciful',
  summary: 'Once a battle it may spare its target all of an attack’s harm, and regain 2 Integrity.',
  showsMercy({ self }) {
    const use = unspent(self, { of: 'merciful', per: 'battle' });
    return use && { use, heals: 2 };
  },
});
