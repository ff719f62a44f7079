import { bestBy } from '../../engine/collections';
import { isRefusal, type Refusal } from '../../engine/refusal';
import { ahead, GRAIN, type Point, snapPoint } from '../../geometry/measure';
import { stretchNear } from '../../geometry/sweep';
import type { Battle, Unit } from '../battle';
import { bodyOf, touchingDistance } from '../units';
import { footingAt } from './footing';
import { furthestLegal } from './furthest-legal';
import type { Crossing } from './passage';
import type { Room } from './room';

export interface Contact {
  /** A unit or a piece. */
  id: string;
  /** How far the base goes before it touches. */
  after: number;
}

/** Bases that already touch may part, though rounding has them overlap by a hair. */
const SLACK = GRAIN * 2;

/** The first of these units and pieces that a base runs into. */
export function firstCollision(
  battle: Battle,
  unit: Unit,
  to: Point,
  others: Unit[],
  pieces: Crossing[],
): Contact | undefined {
  const units = others.flatMap((other): Contact[] => {
    const stretch = stretchNear({ from: unit.pose, to }, other.pose, touchingDistance(battle, unit, other) - SLACK);
    return stretch ? [{ id: other.id, after: stretch.enters }] : [];
  });
  return bestBy([...units, ...pieces.map(({ piece, after }) => ({ id: piece.id, after }))], ({ after }) => -after);
}

/** The furthest spot along a heading, up to `most`, at which the unit has room. Failing any, where it is. */
export function haltWithin(battle: Battle, unit: Unit, heading: number, most: number): Room {
  const room = furthestLegal(most, (inches): Room | Refusal => {
    const at = snapPoint(ahead(unit.pose, heading, inches));
    const footing = footingAt(battle, unit, at);
    return isRefusal(footing)
      ? footing
      : { pose: { ...at, y: footing.y, facing: unit.pose.facing }, danger: footing.danger?.name ?? null };
  });
  return room ?? { pose: unit.pose, danger: null };
}

/** How far a base can go along a heading before it meets the edge of the table. */
export function roomToEdge(battle: Battle, unit: Unit, heading: number): number {
  const { width, depth } = battle.terms.field;
  const { radius } = bodyOf(battle, unit);
  const step = ahead({ x: 0, z: 0 }, heading, 1);
  const along = (at: number, rate: number, side: number) =>
    Math.abs(rate) < 1e-9 ? Infinity : ((rate > 0 ? side - radius : radius) - at) / rate;
  return Math.max(0, Math.min(along(unit.pose.x, step.x, width), along(unit.pose.z, step.z, depth)));
}
