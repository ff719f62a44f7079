import { heroic } from '../hooks/rule';

export const newtype3 = heroic({
  id: 'newtype-3',
  name: 'Newtype 3',
  summary:
    'As Newtype 2, with 4 less Mind. Once a turn, a Fast action Routs any unit on a 4+, or else costs it 1 Mind.',
  heroicLevels: 3,
  excludes: ['newtype-1', 'newtype-2'],
});
