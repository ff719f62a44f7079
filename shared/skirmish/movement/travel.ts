import { bearing, encloses, snapFacing, type Point } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import { dealDamage } from '../damage/damage';
import { removeFromField } from '../damage/departure';
import type { Gait } from '../events';
import type { Play } from '../play';
import { forceOf, isFielded } from '../units';
import { planTurn, type MovePlan } from './plan';

export type Journey = Pick<MovePlan, 'to' | 'distance' | 'reasons' | 'danger' | 'charges'> & { gait: Gait };

/** morale.flee */
export function fleesBy(battle: Battle, unit: Unit, to: Point): boolean {
  const { zone } = forceOf(battle, unit.seat);
  return unit.morale === 'routed' && encloses(zone, to) && !encloses(zone, unit.pose);
}

/** Every change of pose on the field goes through here, so that none escapes the log or r.dangerous. */
export function travel(play: Play, unit: Unit, { gait, to, distance, reasons, danger, charges }: Journey): void {
  play.emit({ type: 'moved', unit: unit.id, gait, from: unit.pose, to, distance, reasons, charge: charges.length > 0 });
  const flees = fleesBy(play.state, unit, to);
  unit.pose = to;
  if (danger) dealDamage(play, unit, 1, danger);
  if (flees && isFielded(unit)) removeFromField(play, unit, 'fled');
}

export function turnToFace(play: Play, unit: Unit, other: Unit): void {
  const facing = snapFacing(bearing(unit.pose, other.pose));
  if (facing !== unit.pose.facing) travel(play, unit, { ...planTurn(unit, facing), gait: 'face' });
}
