import { heroic } from '../hooks/rule';

export const duelist = heroic({
  id: 'duelist',
  name: 'Duelist',
  summary: 'One more Fast action. With two melee weapons, each miss of the first is tried again with the second.',
  wieldsTwo: true,
  adapt: ({ actions }) => ({ actions: actions + 1 }),
});
