import { heroic } from '../hooks/rule';

export const veteran = heroic({
  id: 'veteran',
  name: 'Veteran',
  summary: 'It may reroll one miss, unless something else lets it.',
  lastAttackReroll: () => true,
});
