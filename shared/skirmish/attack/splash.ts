import type { Weapon } from '../../formats/weapon';
import type { Point } from '../../geometry/measure';
import type { Battle } from '../battle';
import { hasInArc } from '../sight/facing';
import type { UnitId } from '../terms';
import { unitOf } from '../units';
import type { Attack, SplashSituation } from './attack';

/** One plain hit that needs no roll, and that only Armour and a shield can stop. */
export interface Splash {
  attacker: UnitId;
  unit: UnitId;
  weapon: Weapon;
  cause: SplashSituation['cause'];
  damage: number;
  /** A shield helps only against what is in the arc (tag.blast-shield). */
  from: Point;
}

export function splashAttack(battle: Battle, { attacker, unit, weapon, cause, damage, from }: Splash): Attack {
  const faced = hasInArc(battle, unitOf(battle, unit), from);
  return { attacker, target: unit, weapon, situation: { mode: 'splash', cause, damage, faced } };
}
