import { unitBoon } from './order';

export const doubleTime = unitBoon({
  id: 'double-time',
  name: 'Double Time',
  summary: 'Difficult terrain and Leg or Engine damage do not slow the unit’s Moves until its next turn.',
  cost: 1,
  until: 'turn-start',
  grants: { ignoresDifficult: () => true },
});
