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
  action: {
    speed: 'fast',
    reach: 12,
    consequences: (self, { id: unit }) => [
      {
        type: 'test',
        unit: self.id,
        needs: 4,
        pass: {
          outcome: 'the target is lost in smoke',
          consequences: [{ type: 'effect', unit, effect: { id: smoke.id, until: 'turn-end' } }],
        },
        fail: { outcome: 'the smoke drifts wide', consequences: [] },
      },
    ],
  },
});
