import { ability } from '../hooks/rule';

export const groupLeader = ability({
  id: 'group-leader',
  name: 'Platoon or Squadron Leader',
  points: 10,
  granted: true,
  summary: 'Makes a Command Point each turn, for Orders to single units of its own group.',
  leadsGroup: () => true,
});
