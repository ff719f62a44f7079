import type { Special } from '../hooks';

export const royalty: Special<'royalty'> = {
  name: 'Royalty',
  summary: 'It does nothing alone. Other cards refer to it.',
};
