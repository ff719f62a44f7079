import type { Part } from '../battle';
import type { Rule } from '../hooks/rule';

const badAim = (name: string, part: Part): Rule => ({
  name,
  accuracyAtBest: ({ self }) => self.wounds[part] >= 1 && 5,
  shieldDenied: ({ self }) => self.wounds[part] >= 1,
  reloadsSlowly: ({ self }) => self.wounds[part] >= 2,
});

export const woundRules: Rule[] = [
  {
    name: 'Leg damage',
    hobbled: ({ self }) => self.wounds.leg >= 1,
    boostHalved: ({ self }) => self.wounds.leg >= 2,
  },
  badAim('Arm damage', 'arm'),
  badAim('Weapons damage', 'weapons'),
  {
    name: 'Engine damage',
    hobbled: ({ self }) => self.wounds.engine >= 1,
    crippled: ({ self }) => self.wounds.engine >= 2,
  },
  {
    name: 'Head damage',
    // r.blast: splash is a plain hit, however badly the shooter sees.
    concedesReroll: ({ self, situation }) => self.wounds.head >= 1 && situation.mode !== 'splash',
  },
];
