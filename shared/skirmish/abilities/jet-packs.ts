import { ability } from '../hooks/rule';

export const jetPacks = ability({
  id: 'jet-packs',
  name: 'Jet Packs',
  points: 0,
  granted: true,
  summary: 'It may Boost 8″.',
  adapt: () => ({ boost: 8 }),
});
