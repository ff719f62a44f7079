import {
  angleBetween,
  bearing,
  distance,
  GRAIN,
  radians,
  snapFacing,
  type Point,
  type Pose,
} from '../../geometry/measure';

/** Degrees to each side of the facing. */
export const HALF_ARC = 60;

export const degreesOff = (pose: Pose, point: Point): number => angleBetween(pose.facing, bearing(pose, point));

/** The limit is included, give or take the grain of the point's position. */
export const withinDegrees = (pose: Pose, point: Point, limit: number): boolean =>
  radians(degreesOff(pose, point) - limit) * distance(pose, point) <= GRAIN;

/** r.arc: it is the centre of the target's base that counts. */
export const inArc = (pose: Pose, point: Point): boolean => withinDegrees(pose, point, HALF_ARC);

/** The heading in the arc that is nearest to a wanted one. */
export function withinArc({ facing }: Pose, heading: number): number {
  const off = snapFacing(heading - facing + 180) - 180;
  return snapFacing(facing + Math.max(-HALF_ARC, Math.min(HALF_ARC, off)));
}
