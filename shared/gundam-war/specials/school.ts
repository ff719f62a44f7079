import type { Special } from '../hooks';

export const school: Special<'school'> = {
  name: 'School: Undefeatable East',
  summary: 'It does nothing alone. Other cards refer to it.',
};
