import { ahead, bearing, distance, distanceToSegment, GRAIN, type Point, toLocal } from './measure';

/** A polygon on the table, with a circle around it for quick rejection. */
export interface Outline {
  edges: [Point, Point][];
  centre: Point;
  radius: number;
}

export function outlineThrough(corners: Point[], centre: Point): Outline {
  return {
    edges: corners.map((corner, index) => [corners.at(index - 1) ?? corner, corner]),
    centre,
    radius: Math.max(...corners.map((corner) => distance(corner, centre))),
  };
}

const side = (point: Point, from: Point, to: Point) =>
  (to.x - from.x) * (point.z - from.z) - (to.z - from.z) * (point.x - from.x);

/** Distance to the outline's edge: negative inside, positive outside. */
export function clearance({ edges }: Pick<Outline, 'edges'>, point: Point): number {
  let nearest = Infinity;
  let windings = 0;
  for (const [from, to] of edges) {
    nearest = Math.min(nearest, distanceToSegment(point, from, to));
    const northwards = Number(to.z > point.z) - Number(from.z > point.z);
    if (northwards * side(point, from, to) > 0) windings += northwards;
  }
  return windings === 0 ? nearest : -nearest;
}

/** The nearest point on the way round some corners. */
export function nearestOnRim(corners: Point[], point: Point): Point {
  const feet = corners.map((to, index) => {
    const from = corners.at(index - 1) ?? to;
    const [length, heading] = [distance(from, to), bearing(from, to)];
    return ahead(from, heading, Math.min(length, Math.max(0, toLocal(point, from, heading).z)));
  });
  return feet.reduce((nearest, foot) => (distance(foot, point) < distance(nearest, point) ? foot : nearest));
}

/** A base that merely touches an outline does not overlap it. */
export const overlaps = (outline: Outline, point: Point, radius: number): boolean =>
  distance(point, outline.centre) < outline.radius + radius && clearance(outline, point) < radius - GRAIN;

export const supports = (outline: Outline, point: Point, radius: number): boolean =>
  clearance(outline, point) <= GRAIN - radius;
