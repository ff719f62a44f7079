import { ability } from '../hooks/rule';

export const beamShield = ability({
  id: 'beam-shield',
  name: 'Beam Shield',
  points: 10,
  levels: 4,
  summary: 'Extra defence dice against Beam weapons in its arc, while its arms are sound.',
  energyShield: ({ self, situation, taken }) => situation.faced && self.wounds.arm === 0 && (taken.level ?? 1),
});
