import { ability } from '../hooks/rule';

export const spacecraft = ability({
  id: 'spacecraft',
  name: 'Spacecraft',
  points: 0,
  summary: 'It can be fielded only in space.',
  spaceOnly: true,
});
