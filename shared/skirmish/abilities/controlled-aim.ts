import { trait } from '../hooks/rule';

export const controlledAim = trait({
  id: 'controlled-aim',
  name: 'Controlled Aim',
  summary: 'For each critical that it scores, it rolls twice on the Damage Chart and picks one.',
  picksCritical: () => true,
});
