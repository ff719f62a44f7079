import { ability } from '../hooks/rule';

export const flightMode = ability({
  id: 'flight-mode',
  name: 'Flight Mode',
  points: 30,
  summary: 'Until it next acts, it flies at twice its speed, with no shield and only the designated weapons.',
  names: 'weapons',
});
