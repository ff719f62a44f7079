import type { Special } from '../hooks';

export const tire: Special<'tire'> = {
  name: 'Tire',
  summary: 'It does nothing alone. Other cards refer to it.',
};
