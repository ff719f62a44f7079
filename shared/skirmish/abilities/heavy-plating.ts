import { isShot } from '../attack/attack';
import { ability } from '../hooks/rule';

export const heavyPlating = ability({
  id: 'heavy-plating',
  name: 'Heavy Plating',
  points: 10,
  summary: 'A Low or Medium Calibre shot deals it 1 less damage in all.',
  alsoMod: true,
  absorbs: ({ weapon, situation }) =>
    isShot(situation) && ['low-calibre', 'medium-calibre'].includes(weapon.class) && 1,
});
