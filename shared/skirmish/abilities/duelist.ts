import { heroic } from '../hooks/rule';
import { sheetOf } from '../units';
import { isLoaded } from '../weapons';

export const duelist = heroic({
  id: 'duelist',
  name: 'Duelist',
  summary: 'One more Fast action. With two melee weapons, each miss of the first is tried again with the second.',
  wieldsTwo: true,
  adapt: ({ actions }) => ({ actions: actions + 1 }),
  // r.duelist: drawing one blade draws both.
  followsUpWith({ battle, self, weapon }) {
    const blades = weapon.kind === 'melee' ? sheetOf(battle, self).weapons.filter(({ kind }) => kind === 'melee') : [];
    const others = blades.filter((blade) => blade.id !== weapon.id && isLoaded(self, blade));
    const isDrawn = blades.some(({ id }) => id === self.inHand);
    return others.find(({ mount }) => isDrawn || mount === 'mounted') ?? false;
  },
});
