import { ability } from '../hooks/rule';

export const tracked = ability({
  id: 'tracked',
  name: 'Tracked',
  points: 0,
  summary: 'It crosses terrain by the usual rules.',
  drive: true,
});
