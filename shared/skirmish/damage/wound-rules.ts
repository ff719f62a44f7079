import type { Rule } from '../hooks/rule';

export const woundRules: Rule[] = [
  {
    name: 'Leg damage',
    hobbled: ({ self }) => self.wounds.leg >= 1,
    boostHalved: ({ self }) => self.wounds.leg >= 2,
  },
  {
    name: 'Arm damage',
    accuracyAtBest: ({ self }) => self.wounds.arm >= 1 && 5,
    shieldDenied: ({ self }) => self.wounds.arm >= 1,
    reloadsSlowly: ({ self }) => self.wounds.arm >= 2,
  },
  {
    name: 'Head damage',
    // r.blast: splash is a plain hit, however badly the shooter sees.
    concedesReroll: ({ self, situation }) => self.wounds.head >= 1 && situation.mode !== 'splash',
  },
];
