import { afflict } from '../hooks/effects';
import { ability, type ListedRule } from '../hooks/rule';

const dazzled: ListedRule = {
  id: 'dazzled',
  name: 'Dazzled by a Cracker',
  summary: 'Needs 5+ to hit until the end of its next turn.',
  accuracyAtBest: () => 5,
};

export const cracker = ability({
  id: 'cracker',
  name: 'Cracker',
  points: 5,
  summary:
    'Fast action, once for each bought: on a 4+, an enemy in Sight within 6″ needs 5+ to hit until the end of its next turn.',
  levels: 6,
  effect: dazzled,
  action: {
    ...afflict({ effect: dazzled, reach: 6, needs: 4, hit: 'the target is dazzled', miss: 'it bursts wide' }),
    use: { of: 'cracker', per: 'battle' },
  },
});
