import { isShot } from '../attack/attack';
import { ability } from '../hooks/rule';

export const antiBeamCoating = ability({
  id: 'anti-beam-coating',
  name: 'Anti-Beam Coating',
  points: 10,
  summary: 'A Beam shot deals it 1 less damage in all.',
  alsoMod: true,
  absorbs: ({ weapon, situation }) => isShot(situation) && weapon.class === 'beam' && 1,
});
