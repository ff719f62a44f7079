import { LONGEST_RANGE } from '../../formats/longest-range';
import { mod } from '../hooks/rule';
import { hasTag } from '../weapons';

export const improvedOptics = mod({
  id: 'improved-optics',
  name: 'Improved Optics',
  summary: 'Its guns reach 6″ further.',
  // r.optics
  adapt: ({ weapons }) => ({
    weapons: weapons.map((weapon) =>
      weapon.kind === 'ranged' && !hasTag(weapon, 'bomb')
        ? { ...weapon, range: [weapon.range[0], Math.min(LONGEST_RANGE, weapon.range[1] + 6)] }
        : weapon,
    ),
  }),
  remarks: ({ attacking, situation }) => attacking && situation.mode === 'shoot' && 'Its range includes 6″',
});
