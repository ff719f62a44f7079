import type { Special } from '../hooks';

export const colony: Special<'colony'> = {
  name: 'Colony',
  summary: 'It does nothing alone. Other cards refer to it.',
};
