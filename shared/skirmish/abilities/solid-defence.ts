import { ability } from '../hooks/rule';

export const solidDefence = ability({
  id: 'solid-defence',
  name: 'Solid Defence',
  points: 10,
  summary: 'May roll all its shield dice again, once for each attack.',
  shieldReroll: () => true,
});
