import { type Refusal, refuse } from '../../engine/refusal';
import type { Weapon } from '../../formats/weapon';
import type { Battle, Unit } from '../battle';
import { whoSays } from '../hooks/ask';

export function whyDenied(battle: Battle, unit: Unit, weapon: Weapon): Refusal | undefined {
  const [source] = whoSays(battle, unit, 'weaponDenied', { weapon });
  return source === undefined ? undefined : refuse(`${weapon.name}: cannot be used now (${source}).`);
}
