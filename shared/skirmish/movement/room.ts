import { range } from '../../engine/collections';
import { isRefusal } from '../../engine/refusal';
import { ahead, distance, type Point, type Pose, snapPoint } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import { footingAt } from './footing';
import type { Journey } from './travel';

const STEP = 0.5;
export const HEADINGS = range(24).map((step) => step * 15);

export interface Room {
  pose: Pose;
  danger: string | null;
}

/** The legal spot nearest to a wanted one, and at most `reach` from it. */
export function nearestRoom(
  battle: Battle,
  unit: Unit,
  wanted: Point,
  reach: number,
  suits: (pose: Pose) => boolean = () => true,
): Room | undefined {
  for (let out = 0; out <= reach; out += STEP) {
    for (const heading of out === 0 ? [0] : HEADINGS) {
      const at = snapPoint(ahead(wanted, heading, out));
      const footing = footingAt(battle, unit, at);
      if (isRefusal(footing)) continue;
      const pose = { ...at, y: footing.y, facing: unit.pose.facing };
      if (suits(pose)) return { pose, danger: footing.danger?.name ?? null };
    }
  }
  return undefined;
}

/** Far enough to reach any spot on the table from any other. */
export const acrossTable = ({ terms: { field } }: Battle): number => Math.hypot(field.width, field.depth);

export const journeyTo = (unit: Unit, { pose, danger }: Room): Omit<Journey, 'gait'> => ({
  to: pose,
  distance: distance(unit.pose, pose),
  reasons: [],
  danger,
  charges: [],
});
