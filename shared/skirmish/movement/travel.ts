import { bearing, snapFacing } from '../../geometry/measure';
import type { Unit } from '../battle';
import { dealDamage } from '../damage/damage';
import type { Gait } from '../events';
import type { Play } from '../play';
import { planTurn, type MovePlan } from './plan';

export type Journey = Pick<MovePlan, 'to' | 'distance' | 'reasons' | 'danger' | 'charges'> & { gait: Gait };

/** Every change of pose on the field goes through here, so that none escapes the log or r.dangerous. */
export function travel(play: Play, unit: Unit, { gait, to, distance, reasons, danger, charges }: Journey): void {
  play.emit({ type: 'moved', unit: unit.id, gait, from: unit.pose, to, distance, reasons, charge: charges.length > 0 });
  unit.pose = to;
  if (danger) dealDamage(play, unit, 1, danger);
}

export function turnToFace(play: Play, unit: Unit, other: Unit): void {
  const facing = snapFacing(bearing(unit.pose, other.pose));
  if (facing !== unit.pose.facing) travel(play, unit, { ...planTurn(unit, facing), gait: 'face' });
}
