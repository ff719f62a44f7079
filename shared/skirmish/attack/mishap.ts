import type { MeleeWeapon } from '../../formats/weapon';
import type { Unit } from '../battle';
import type { Consequence } from '../hooks/consequence';

/** What hurts a unit when no weapon does, in the shape that an attack needs. */
const asWeapon = (id: string, name: string): MeleeWeapon => ({
  id,
  name,
  kind: 'melee',
  class: 'solid',
  mount: 'mounted',
  tags: [],
  dexterity: 0,
  dice: 1,
  accuracy: 2,
  critical: null,
  damage: 1,
  points: 0,
  look: 'built-in',
});

const MISHAPS = { explosion: asWeapon('explosion', 'Explosion'), collision: asWeapon('collision', 'Collision') };

export const mishap = (cause: keyof typeof MISHAPS, by: Unit, victim: Unit, damage: number): Consequence => ({
  type: 'splash',
  cause,
  damage,
  attacker: by.id,
  unit: victim.id,
  weapon: MISHAPS[cause],
  from: { x: by.pose.x, z: by.pose.z },
});
