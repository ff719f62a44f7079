import type { Battle, Unit } from '../battle';
import type { Consequence } from '../hooks/consequence';
import type { ListedRule } from '../hooks/rule';
import { isInWater, stepsAlong } from '../terrain/water';
import { inSpace } from '../units';

const id = 'burning';

/** tag.fire, tag.fire-water */
export const burning: ListedRule = {
  id,
  name: 'On fire',
  summary:
    'Rolls its Armour in each of its Upkeeps: no blocks, 1 damage; all blocks, the fire is out. Water puts it out.',
  lasting: true,
  atUpkeep: ({ self }) => [{ type: 'burn', unit: self.id }],
  afterMove({ battle, self, gait, from }) {
    const touched = gait === 'boost' ? [self.pose] : stepsAlong(from, self.pose);
    return touched.some((at) => isInWater(battle, self, at)) && [{ type: 'end-effect', unit: self.id, id }];
  },
};

/** r.fire */
export const ignite = (battle: Battle, unit: Unit): Consequence[] | false =>
  !inSpace(battle) && !isInWater(battle, unit) && [{ type: 'effect', unit: unit.id, effect: { id, until: 'ended' } }];
