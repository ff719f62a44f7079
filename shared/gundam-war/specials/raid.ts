import type { Special } from '../hooks';

export const raid: Special<'raid'> = {
  name: 'Raid',
  summary:
    'If every Unit in an attacking squad has this, the damage that the defenders do not absorb hits the enemy Nation.',
  squad: { overruns: true },
};
