import { shotForKill } from '../hooks/gifts';
import { trait } from '../hooks/rule';

export const fierce = trait({
  id: 'fierce',
  name: 'Fierce',
  summary: 'A kill by shooting earns one free shot with the same weapon.',
  afterShooting: ({ self, ...shot }) => shotForKill(self, shot.killedWith, shot),
  remarks: ({ attacking, situation }) => attacking && situation.mode === 'shoot' && 'A kill earns a free shot',
});
