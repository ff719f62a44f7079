import { ability } from '../hooks/rule';

export const small = ability({
  id: 'small',
  name: 'Small',
  points: 0,
  summary: 'Attackers reroll one hit, which its player picks.',
  // Forcing an Aimed Shot to roll again is the privilege of SD units (special.sd-aimed).
  forcesReroll: ({ situation }) => situation.mode !== 'aimed' && 'one',
});
