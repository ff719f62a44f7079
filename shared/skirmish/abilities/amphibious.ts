import { ability } from '../hooks/rule';

export const amphibious = ability({
  id: 'amphibious',
  name: 'Amphibious',
  points: 10,
  summary: 'Water does not slow it, and it may enter and stop in deep water.',
  atHomeIn: ({ piece }) => piece.water,
});
