import { isShot } from '../attack/attack';
import { ability } from '../hooks/rule';

export const obsolete = ability({
  id: 'obsolete',
  name: 'Obsolete',
  points: -10,
  summary: 'It rolls a die before each action, and loses the action on a 6.',
  actionRisk: () => ({ on: 6, costs: 'action' }),
  upsetsOdds: ({ self, attacker, situation }) => self.id === attacker.id && isShot(situation),
});
