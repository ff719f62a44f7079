import { boostForDamage } from '../hooks/gifts';
import { ability } from '../hooks/rule';

export const hitAndRun = ability({
  id: 'hit-and-run',
  name: 'Hit and Run',
  points: 20,
  summary: 'In its own turn, a shot that does damage earns a free Boost.',
  afterShooting: boostForDamage,
  remarks: ({ attacking, situation }) => attacking && situation.mode === 'shoot' && 'Damage earns a free Boost',
});
