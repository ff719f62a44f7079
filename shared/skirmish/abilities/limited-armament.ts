import { ability } from '../hooks/rule';

export const limitedArmament = ability({
  id: 'limited-armament',
  name: 'Limited Armament',
  points: -10,
  summary: 'It takes only one of the designated weapons.',
  names: 'weapons',
  problems({ weapons }, taken) {
    const rivals = weapons.filter(({ id }) => taken.weapons?.includes(id)).map(({ name }) => name);
    return [rivals.length > 1 && `has Limited Armament. Keep only one of ${rivals.join(' and ')}`];
  },
});
