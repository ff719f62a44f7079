import { isJammed } from '../conditions/conditions';
import { ability } from '../hooks/rule';

export const panoramicCockpit = ability({
  id: 'panoramic-cockpit',
  name: 'Panoramic Cockpit',
  points: 20,
  summary: 'Shots at it get no flank reroll. Minovsky particles stop this.',
  unflankable: ({ battle, inMelee }) => !inMelee && !isJammed(battle),
});
