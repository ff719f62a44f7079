import { afflict } from '../hooks/effects';
import { ability, type ListedRule } from '../hooks/rule';

const smoke: ListedRule = {
  id: 'smoke',
  name: 'Smoke',
  summary: 'Needs 5+ to hit until the end of its next turn.',
  accuracyAtBest: () => 5,
};

export const smokeLauncher = ability({
  id: 'smoke-launcher',
  name: 'Smoke Launcher',
  points: 20,
  summary: 'Fast action: on a 4+, an enemy in Sight within 12" needs 5+ to hit until the end of its next turn.',
  effect: smoke,
  action: afflict({
    effect: smoke,
    reach: 12,
    needs: 4,
    hit: 'the target is lost in smoke',
    miss: 'the smoke drifts wide',
  }),
});
