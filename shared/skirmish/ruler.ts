import { ahead, bearing, distance, type Point3 } from '../geometry/measure';
import type { Battle } from './battle';
import type { UnitId } from './terms';
import { bodyOf, findUnit, isFielded } from './units';

/** A spot on the table, or a unit, which is measured from the edge of its base wherever it stands. */
export interface RulerPoint extends Point3 {
  unit?: UnitId;
}

export interface Leg {
  from: Point3;
  to: Point3;
  /** Level, as every range is (r.measure). */
  length: number;
  rise: number;
}

function anchorOf(battle: Battle, point: RulerPoint): { at: Point3; radius: number } {
  const unit = findUnit(battle, point.unit);
  return unit && isFielded(unit) ? { at: unit.pose, radius: bodyOf(battle, unit).radius } : { at: point, radius: 0 };
}

export function legsOf(battle: Battle, points: readonly RulerPoint[]): Leg[] {
  const anchors = points.map((point) => anchorOf(battle, point));
  return anchors.flatMap((start, index) => {
    const end = anchors[index + 1];
    if (!end) return [];
    const length = Math.max(0, distance(start.at, end.at) - start.radius - end.radius);
    const along = (inches: number, y: number) => ({ ...ahead(start.at, bearing(start.at, end.at), inches), y });
    const [from, to] = [along(start.radius, start.at.y), along(start.radius + length, end.at.y)];
    return { from, to, length, rise: to.y - from.y };
  });
}
