import type { Limb, Part } from '../battle';
import { PARTS } from '../damage/chart';
import { levelDueTo } from '../damage/locations';
import { trait, type Offer } from '../hooks/rule';

const isLimb = (part: Part): part is Limb => part === 'arm' || part === 'leg' || part === 'head';

const mending = (part: Part): Offer => ({
  id: `mechanic-${part}`,
  name: `Mechanic: ${PARTS[part].name}`,
  speed: 'slow',
  use: { of: 'mechanic', per: 'battle' },
  // What a location's lost Integrity causes is not chart damage.
  applies: ({ battle, self }) => self.wounds[part] > (self.limbs && isLimb(part) ? levelDueTo(battle, self, part) : 0),
  consequences: ({ id: unit }) => [{ type: 'mend', unit, part }],
});

export const mechanic = trait({
  id: 'mechanic',
  name: 'Mechanic',
  summary: 'Slow action, once a battle: mends one level of Damage Chart damage.',
  action: (Object.keys(PARTS) as Part[]).map(mending),
});
