import { shotForKill } from '../hooks/gifts';
import { ability } from '../hooks/rule';

export const blitzkrieg = ability({
  id: 'blitzkrieg',
  name: 'Blitzkrieg',
  points: 20,
  summary: 'A kill with the designated weapon earns one free shot with it.',
  names: 'weapon',
  afterShooting: ({ self, taken, ...shot }) =>
    shotForKill(
      self,
      shot.killedWith.filter((id) => id === taken.weapon),
      shot,
    ),
  remarks: ({ attacking, situation, weapon, taken }) =>
    attacking && situation.mode === 'shoot' && weapon.id === taken.weapon && 'A kill earns a free shot',
});
