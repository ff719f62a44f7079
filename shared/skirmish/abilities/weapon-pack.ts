import { ability } from '../hooks/rule';

export const weaponPack = ability({
  id: 'weapon-pack',
  name: 'Weapon Pack',
  points: 10,
  summary: 'It may carry a third weapon.',
  alsoMod: true,
  carriesMore: 1,
  excludes: ['parachute-pack'],
});
