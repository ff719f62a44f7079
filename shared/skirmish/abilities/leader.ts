import { trait } from '../hooks/rule';

export const leader = trait({
  id: 'leader',
  name: 'Leader',
  summary: 'As a Commander, makes two Command Points a turn instead of one.',
  extraCommandPoints: () => 1,
});
