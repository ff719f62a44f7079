import { ability } from '../hooks/rule';

export const amphibious = ability({
  id: 'amphibious',
  name: 'Amphibious',
  points: 10,
  alsoMod: true,
  summary:
    'Water does not slow it, it may stop in deep water, and any water at least 6″ wide can hide it for an Ambush.',
  groundIs: ({ piece }) => piece.water && 'normal',
  ambushesFrom: () => 'water',
});
