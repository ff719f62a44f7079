import { ability } from '../hooks/rule';
import type { Sheet } from '../terms';
import { sheetOf } from '../units';
import { berthsOn, withASlot } from '../weapons';

const FITS: Sheet['type'][] = ['suit', 'mobile-fighter', 'sd'];

export const mobileSuitTransport = ability({
  id: 'mobile-suit-transport',
  name: 'Mobile Suit Transport',
  points: 20,
  summary:
    'Fast action, when low or landed: takes aboard or drops suits within 6″. If it is destroyed, each dies on a 4+.',
  carries: ({ battle, passenger }) => FITS.includes(sheetOf(battle, passenger).type) && { reach: 6, diesOn: 4 },
  adapt: withASlot,
  price: (sheet) => 20 * berthsOn(sheet),
});
