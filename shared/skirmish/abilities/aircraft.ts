import { ability } from '../hooks/rule';
import { inSpace } from '../units';

export const aircraft = ability({
  id: 'aircraft',
  name: 'Aircraft',
  points: 0,
  summary: 'Outside space it flies, at High Altitude or low, and must Drift at least half its Move each turn.',
  flies: ({ battle }) => !inSpace(battle),
});
