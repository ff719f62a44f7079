import { ability } from '../hooks/rule';

export const amphibious = ability({
  id: 'amphibious',
  name: 'Amphibious',
  points: 10,
  alsoMod: true,
  summary: 'Water does not slow it, it may stop in deep water, and it may Ambush from water 6″ or more across.',
  groundIs: ({ piece }) => piece.water && 'normal',
  ambushesFrom: () => 'water',
});
