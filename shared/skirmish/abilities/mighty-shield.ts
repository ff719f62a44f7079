import { ability } from '../hooks/rule';
import { unspent } from '../hooks/uses';

export const mightyShield = ability({
  id: 'mighty-shield',
  name: 'Mighty Shield',
  points: 20,
  summary: 'The first time that it gives up its shield against a critical, it keeps it.',
  keepsShield: ({ self }) => unspent(self, { of: 'mighty-shield', per: 'battle' }),
});
