import { heroic } from '../hooks/rule';

export const newtype2 = heroic({
  id: 'newtype-2',
  name: 'Newtype 2',
  summary:
    'A Newtype with 2 less Mind. Once a battle, a Fast action strips Penetration from attacks on it for D3 enemy turns.',
  heroicLevels: 2,
  excludes: ['newtype-1'],
});
