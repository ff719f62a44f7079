import { ability } from '../hooks/rule';

export const unwieldy = ability({
  id: 'unwieldy',
  name: 'Unwieldy',
  points: -10,
  summary: 'Turning costs it twice as much.',
  turningDoubled: () => true,
});
