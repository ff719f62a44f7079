import { ability } from '../hooks/rule';
import { sheetOf } from '../units';
import { withASlot } from '../weapons';

export const troopCarrier = ability({
  id: 'troop-carrier',
  name: 'Troop Carrier',
  points: 10,
  summary: 'Fast action: takes aboard or sets down infantry within 2″. They die with it.',
  adapt: withASlot,
  carries: ({ battle, passenger }) => sheetOf(battle, passenger).type === 'infantry' && { reach: 2, diesOn: null },
});
