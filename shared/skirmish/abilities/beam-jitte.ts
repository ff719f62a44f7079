import { ability } from '../hooks/rule';

export const beamJitte = ability({
  id: 'beam-jitte',
  name: 'Beam Jitte',
  points: 30,
  summary: 'Its foe in close combat has no DEX, and only one attack die.',
  dullsFoe: () => true,
  // r.jitte
  capsPool: ({ situation }) => situation.mode === 'melee' && 1,
});
