import { isShot } from '../attack/attack';
import { heroic } from '../hooks/rule';

export const flanker = heroic({
  id: 'flanker',
  name: 'Flanker',
  summary: 'Its shots and Charges have the flank bonus from any side.',
  flanks: ({ situation }) => isShot(situation) || (situation.mode === 'melee' && situation.charge !== null),
});
