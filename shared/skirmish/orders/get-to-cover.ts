import { sideBoon } from './order';

export const getToCover = sideBoon({
  id: 'get-to-cover',
  name: 'Get to Cover',
  summary: 'The side’s units are at least In Cover through the opponent’s next turn.',
  cost: 3,
  until: 'turn-start',
  grants: { coverAtLeast: () => 'in-cover' },
});
