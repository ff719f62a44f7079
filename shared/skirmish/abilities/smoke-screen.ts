import { ability } from '../hooks/rule';

export const smokeScreen = ability({
  id: 'smoke-screen',
  name: 'Smoke Screen',
  points: 10,
  summary: 'Fast action: shots at it need 5+ to hit until it next acts.',
});
