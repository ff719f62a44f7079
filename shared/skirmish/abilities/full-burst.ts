import { heroicMod } from '../hooks/rule';

export const fullBurst = heroicMod({
  id: 'full-burst',
  name: 'Full Burst',
  summary: 'Slow action, once a turn: fires every gun that is ready, each at a target of its own.',
  firesSalvo: () => ({ of: 'full-burst', per: 'turn' }),
});
