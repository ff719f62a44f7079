import { distance, distanceToSegment, GRAIN, type Point } from './measure';
import { overlaps, type Outline } from './outline';

/** A straight path for the centre of a base. */
export interface Path {
  from: Point;
  to: Point;
}

function inPathFrame({ from, to }: Path, point: Point) {
  const length = distance(from, to) || 1;
  const dx = (to.x - from.x) / length;
  const dz = (to.z - from.z) / length;
  const x = point.x - from.x;
  const z = point.z - from.z;
  return { along: x * dx + z * dz, aside: x * dz - z * dx };
}

/** The stretch of a path, in inches from its start, that lies within `reach` of a point. */
export function stretchNear(path: Path, point: Point, reach: number): { enters: number; leaves: number } | null {
  if (distanceToSegment(point, path.from, path.to) > reach) return null;
  const { along, aside } = inPathFrame(path, point);
  const half = Math.sqrt(Math.max(0, reach ** 2 - aside ** 2));
  return { enters: Math.max(0, along - half), leaves: Math.min(distance(path.from, path.to), along + half) };
}

/** How far the centre travels before it is `reach` from the flat of an edge. */
function contactWithEdge(path: Path, [start, end]: [Point, Point], reach: number): number {
  const from = inPathFrame({ from: start, to: end }, path.from);
  const to = inPathFrame({ from: start, to: end }, path.to);
  const share = (from.aside - Math.sign(from.aside) * reach) / (from.aside - to.aside);
  const along = from.along + (to.along - from.along) * share;
  const meets = share >= 0 && share <= 1 && along >= 0 && along <= distance(start, end);
  return meets ? share * distance(path.from, path.to) : Infinity;
}

/** How far a base travels along a path before it overlaps an outline, or null if it never does. */
export function firstContact(path: Path, radius: number, outline: Outline): number | null {
  if (distanceToSegment(outline.centre, path.from, path.to) > outline.radius + radius) return null;
  if (overlaps(outline, path.from, radius)) return 0;
  const reach = radius - GRAIN;
  let first = Infinity;
  for (const edge of outline.edges) {
    first = Math.min(first, contactWithEdge(path, edge, reach), stretchNear(path, edge[0], reach)?.enters ?? Infinity);
  }
  return first === Infinity ? null : first;
}
