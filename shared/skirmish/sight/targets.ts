import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { Cover } from '../attack/attack';
import type { Battle, Unit } from '../battle';
import { degrees } from '../figures';
import { areEnemies, findUnit, isFielded, nameOf } from '../units';
import { degreesOff, HALF_ARC } from './arc';
import { hasInArc, sightPose } from './facing';
import { sighting, type Sighting } from './sight';

export interface SeenEnemy extends Sighting {
  target: Unit;
  cover: Cover;
}

/** r.friendly-fire */
export function enemyOnField(battle: Battle, unit: Unit, id: string | undefined): Unit | Refusal {
  const target = findUnit(battle, id);
  return target && isFielded(target) && areEnemies(battle, unit, target)
    ? target
    : refuse('Pick an enemy on the field.');
}

export function enemyInArc(battle: Battle, unit: Unit, id: string | undefined): Unit | Refusal {
  const target = enemyOnField(battle, unit, id);
  if (isRefusal(target) || hasInArc(battle, unit, target.pose)) return target;
  const off = degrees(degreesOff(sightPose(unit), target.pose));
  return refuse(`${nameOf(battle, target)} is ${off} off the facing; the Sight Arc reaches ${HALF_ARC}° each way.`);
}

export function enemyInSight(battle: Battle, unit: Unit, id: string | undefined): SeenEnemy | Refusal {
  const target = enemyInArc(battle, unit, id);
  if (isRefusal(target)) return target;

  const name = nameOf(battle, target);
  const { hidden, cover, reasons, distance, inArc } = sighting(battle, unit, target);
  if (cover === 'no-sight') return refuse(`${name} is wholly hidden by ${reasons.join(' and ')}.`);
  return { hidden, cover, reasons, distance, inArc, target };
}
