import type { MeleeWeapon } from '../../formats/weapon';
import { ability } from '../hooks/rule';

const CHARGES: MeleeWeapon = {
  id: 'demolition-charges',
  name: 'Demolition charges',
  kind: 'melee',
  class: 'solid',
  mount: 'mounted',
  tags: ['point-blank'],
  dexterity: 0,
  dice: 3,
  accuracy: 5,
  critical: null,
  damage: 1,
  points: 0,
  look: 'built-in',
};

export const demolitionCharges = ability({
  id: 'demolition-charges',
  name: 'Demolition Charges',
  points: 0,
  granted: true,
  summary: 'It can harm armoured units in close combat.',
  adapt: ({ weapons }) => ({ weapons: [...weapons, CHARGES] }),
});
