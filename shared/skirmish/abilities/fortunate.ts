import { trait } from '../hooks/rule';

export const fortunate = trait({
  id: 'fortunate',
  name: 'Fortunate',
  summary: 'Each turn it may have one Damage Chart roll and one Destruction roll against it made again.',
});
