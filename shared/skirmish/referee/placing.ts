import { isRefusal, type Refusal } from '../../engine/refusal';
import { snapFacing, snapPoint, type Pose } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import { footingOnTerrain, surfaceHeight, whyOccupied, whyOffTable } from '../movement/footing';
import type { ChangeOf } from './changes';

export interface Spot {
  pose: Pose;
  /** What the rules would have against a unit standing there. */
  objection: string | null;
}

/** Anywhere on the table that is clear of other bases, whatever the terrain. */
export function spotFor(battle: Battle, unit: Unit, change: ChangeOf<'place'>): Spot | Refusal {
  const at = snapPoint(change.at);
  const refusal = whyOffTable(battle, unit, at) ?? whyOccupied(battle, unit, at);
  if (refusal) return refusal;
  const footing = footingOnTerrain(battle, unit, at);
  const y = isRefusal(footing) ? surfaceHeight(battle.terms.field, at) : footing.y;
  return {
    pose: { ...at, y, facing: snapFacing(change.facing) },
    objection: isRefusal(footing) ? footing.refused : null,
  };
}
