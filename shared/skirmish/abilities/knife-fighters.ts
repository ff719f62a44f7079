import { ability } from '../hooks/rule';
import { sheetOf } from '../units';

export const knifeFighters = ability({
  id: 'knife-fighters',
  name: 'Knife-Fighters',
  points: 0,
  granted: true,
  summary: 'One more melee die against infantry.',
  attackDice: ({ battle, target, situation }) =>
    situation.mode === 'melee' && sheetOf(battle, target).type === 'infantry' && 1,
});
