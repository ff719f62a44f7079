import { heroic } from '../hooks/rule';

export const whiteDevil = heroic({
  id: 'white-devil',
  name: 'White Devil',
  summary: 'A shot that does damage earns a free Boost, and it is never flanked. Only in a Gundam.',
  problems: ({ tags }) => [!tags.includes('gundam') && 'is no Gundam. Drop White Devil, or move its pilot to one'],
});
