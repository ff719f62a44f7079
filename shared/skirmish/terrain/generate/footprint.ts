import { centreOf, radians, type Point, type Rectangle } from '../../../geometry/measure';

/** The ground that a piece takes: a turned rectangle, or the ellipse inside it. Cheap enough to try thousands. */
export interface Footprint {
  at: Point;
  rotation: number;
  width: number;
  depth: number;
  round: boolean;
  sin: number;
  cos: number;
}

export function footprint(at: Point, rotation: number, width: number, depth: number, round = false): Footprint {
  return { at, rotation, width, depth, round, sin: Math.sin(radians(rotation)), cos: Math.cos(radians(rotation)) };
}

export const footprintOver = (area: Rectangle): Footprint =>
  footprint(centreOf(area), 0, area.to.x - area.from.x, area.to.z - area.from.z);

export const areaOf = ({ width, depth, round }: Footprint): number => width * depth * (round ? Math.PI / 4 : 1);

/** How far it reaches from its middle along a unit vector. */
export function reachOf({ width, depth, round, sin, cos }: Footprint, x: number, z: number): number {
  const along = (x * cos - z * sin) * width;
  const across = (x * sin + z * cos) * depth;
  return (round ? Math.sqrt(along * along + across * across) : Math.abs(along) + Math.abs(across)) / 2;
}

/** It may say no to a pair that is just far enough apart, but never yes to one that is not. */
export function areApart(a: Footprint, b: Footprint, gap: number): boolean {
  const dx = b.at.x - a.at.x;
  const dz = b.at.z - a.at.z;
  const apart = Math.sqrt(dx * dx + dz * dz) || 1;
  if (apart - gap > (a.width + a.depth + b.width + b.depth) / 2) return true;
  const partedAlong = (x: number, z: number) => Math.abs(dx * x + dz * z) - reachOf(a, x, z) - reachOf(b, x, z) >= gap;
  return (
    partedAlong(dx / apart, dz / apart) ||
    partedAlong(b.sin, b.cos) ||
    partedAlong(b.cos, -b.sin) ||
    partedAlong(a.sin, a.cos) ||
    partedAlong(a.cos, -a.sin)
  );
}

/** From its edge, and zero or less inside. An ellipse is taken for the capsule around it. */
export function distanceFrom({ at, width, depth, round, sin, cos }: Footprint, x: number, z: number): number {
  const corner = round ? Math.min(width, depth) / 2 : 0;
  const along = Math.max(0, Math.abs((x - at.x) * cos - (z - at.z) * sin) - width / 2 + corner);
  const across = Math.max(0, Math.abs((x - at.x) * sin + (z - at.z) * cos) - depth / 2 + corner);
  return Math.sqrt(along * along + across * across) - corner;
}
