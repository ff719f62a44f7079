import { type Refusal, refuse } from '../../engine/refusal';
import { type Pose, snapFacing, within } from '../../geometry/measure';
import type { Unit } from '../battle';
import type { UnitId } from '../terms';
import type { Allowance } from './allowance';
import { toldApart } from './told-apart';

export type Pace = 'move' | 'boost' | 'flank';

export const PACE_NAMES: Record<Pace, string> = { move: 'Move', boost: 'Boost', flank: 'Flank Speed' };

export interface MovePlan {
  gait: Pace | 'turn';
  to: Pose;
  distance: number;
  allowance: number;
  reasons: string[];
  /** The name of the dangerous ground that it ends in. */
  danger: string | null;
  /** The enemies whose close combat range it enters. */
  charges: UnitId[];
  /** The unit or piece that it flies into. */
  collision?: string | undefined;
}

export const planTurn = (unit: Unit, facing: number, reasons: string[] = []): MovePlan => ({
  gait: 'turn',
  to: { ...unit.pose, facing: snapFacing(facing) },
  distance: 0,
  allowance: 0,
  reasons,
  danger: null,
  charges: [],
});

export function tooFar(pace: Pace, travelled: number, allowance: Allowance): Refusal | undefined {
  if (within(travelled, allowance.inches)) return undefined;
  const because = allowance.reasons.length > 0 ? ` (${allowance.reasons.join('; ')})` : '';
  const [away, reach] = toldApart(travelled, allowance.inches);
  return refuse(`${away} inches away; this ${PACE_NAMES[pace]} reaches ${reach}${because}.`);
}
