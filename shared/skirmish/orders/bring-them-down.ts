import { unitBoon } from './order';

export const bringThemDown = unitBoon({
  id: 'bring-them-down',
  name: 'Bring Them Down',
  summary: 'The unit’s attacks have Penetration this turn.',
  cost: 1,
  until: 'turn-end',
  grants: { penetrates: ({ situation }) => situation.mode !== 'splash' },
});
