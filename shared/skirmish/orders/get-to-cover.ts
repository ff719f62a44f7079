import { sideBoon } from './order';

export const getToCover = sideBoon({
  id: 'get-to-cover',
  name: 'Get to Cover',
  summary: 'Until its next turn begins, none of the side’s units counts as worse than In Cover.',
  cost: 3,
  until: 'turn-start',
  grants: { coverAtLeast: () => 'in-cover' },
});
