import type { Special } from '../hooks';

export const quick: Special<'quick'> = {
  name: 'Quick',
  summary:
    'It may be played in any Free Timing, as a cut-in too, and does not count towards the one of its type a turn.',
  anyTime: true,
};
