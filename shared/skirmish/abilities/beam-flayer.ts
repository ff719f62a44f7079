import { ability } from '../hooks/rule';

export const beamFlayer = ability({
  id: 'beam-flayer',
  name: 'Beam Flayer',
  points: 10,
  summary: 'Each 6 that it rolls in close combat earns another die, two at most.',
  sixesAddDice: ({ situation }) => situation.mode === 'melee' && 2,
});
