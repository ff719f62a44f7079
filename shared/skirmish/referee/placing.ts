import { isRefusal, type Refusal } from '../../engine/refusal';
import { type Pose, snapFacing, snapPoint } from '../../geometry/measure';
import { flightHeight } from '../air/heights';
import type { Altitude, Battle, Unit } from '../battle';
import { anySays } from '../hooks/ask';
import { footingOnTerrain, whyOccupied, whyOffTable } from '../movement/footing';
import { surfaceHeight } from '../movement/levels';
import { standingField } from '../terrain/standing';
import type { ChangeOf } from './changes';

export interface Spot {
  pose: Pose;
  altitude: Altitude | null;
  /** What the rules would have against a unit standing there. */
  objection: string | null;
}

/** Anywhere on the table that is clear of other bases, whatever the terrain. */
export function spotFor(battle: Battle, unit: Unit, change: ChangeOf<'place'>): Spot | Refusal {
  const at = snapPoint(change.at);
  const refusal = whyOffTable(battle, unit, at) ?? whyOccupied(battle, unit, at);
  if (refusal) return refusal;
  const altitude = unit.altitude ?? (anySays(battle, unit, 'flies', {}) ? 'low' : null);
  const footing = footingOnTerrain(battle, { ...unit, altitude }, at);
  const y = isRefusal(footing)
    ? Math.max(flightHeight(battle, altitude), surfaceHeight(standingField(battle), at))
    : footing.y;
  return {
    altitude,
    pose: { ...at, y, facing: snapFacing(change.facing) },
    objection: isRefusal(footing) ? footing.refused : null,
  };
}
