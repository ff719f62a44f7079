import { ability } from '../hooks/rule';
import { LARGE_BASE, LARGE_HEIGHT } from '../types/unit-type';

export const large = ability({
  id: 'large',
  name: 'Large',
  points: 0,
  summary: 'Attackers reroll one miss.',
  drawsReroll: () => true,
  adapt: ({ build }) => ({
    build: { ...build, base: LARGE_BASE, height: build.shape === 'suit' ? LARGE_HEIGHT : build.height },
  }),
});
