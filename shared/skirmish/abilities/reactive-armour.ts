import { isShot } from '../attack/attack';
import { ability } from '../hooks/rule';

export const reactiveArmour = ability({
  id: 'reactive-armour',
  name: 'Reactive Armour',
  points: 10,
  summary: 'An Explosive shot deals it 1 less damage in all.',
  alsoMod: true,
  absorbs: ({ weapon, situation }) => isShot(situation) && weapon.class === 'explosive' && 1,
});
