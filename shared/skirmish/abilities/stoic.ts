import { trait } from '../hooks/rule';

export const stoic = trait({
  id: 'stoic',
  name: 'Stoic',
  summary: 'Passes every Morale Check, and is not shaken by Terrifying enemies.',
  passesMorale: () => true,
  ignoresDread: () => true,
});
