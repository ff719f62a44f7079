import type { Special } from '../hooks';
import { has } from '../standing';

export const highMobility: Special<'high-mobility'> = {
  name: 'High Mobility',
  summary: 'If every Unit in an attacking squad has this, only Units with High Mobility can sortie against it.',
  squad: {
    bars: ({ attacking }, unit) =>
      attacking && !has('high-mobility', unit) && 'Only Units with High Mobility can meet that squad.',
  },
};
