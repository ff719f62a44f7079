import { afflict } from '../hooks/effects';
import { ability, type ListedRule } from '../hooks/rule';

const lashed: ListedRule = {
  id: 'lashed',
  name: 'Lashed by a Heat Rod',
  summary: 'For its next turn, its carried weapons are useless.',
  weaponDenied: ({ battle, self, weapon }) => battle.seat === self.seat && weapon.mount === 'carried',
};

export const heatRod = ability({
  id: 'heat-rod',
  name: 'Heat Rod',
  points: 10,
  summary: 'Fast action: on a 5+, an enemy in Sight within 12″ loses the use of its carried weapons for its next turn.',
  effect: lashed,
  action: afflict({ effect: lashed, reach: 12, needs: 5, hit: 'the target’s arms are numbed', miss: 'it misses' }),
});
