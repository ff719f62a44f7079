import type { Special } from '../hooks';

export const mf: Special<'mf'> = {
  name: 'MF',
  summary: 'Only a Character with GF can be set on it.',
  whyNotCarry: ({ traits }) => !traits.includes('GF') && 'An MF takes only a Character with GF.',
};
