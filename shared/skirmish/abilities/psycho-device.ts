import { heroicMod } from '../hooks/rule';

export const psychoDevice = heroicMod({
  id: 'psycho-device',
  name: 'Psycho Device',
  summary: 'One more Fast action, once all its friends have acted.',
  afterAllHaveActed: ({ self }) => self.morale !== 'routed' && [{ type: 'grant', unit: self.id, allows: 'fast' }],
});
