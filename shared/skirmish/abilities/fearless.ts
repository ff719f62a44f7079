import { ability } from '../hooks/rule';

export const fearless = ability({
  id: 'fearless',
  name: 'Fearless',
  points: 0,
  granted: true,
  summary: 'It never checks morale.',
  neverChecksMorale: () => true,
});
