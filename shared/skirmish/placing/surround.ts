import { sum } from '../../engine/collections';
import { distance, nearestIn, type Point, type Rectangle } from '../../geometry/measure';
import { clearance, outlineThrough } from '../../geometry/outline';
import type { DeployPrompt, Surround } from '../prompts';

/** From a point to the middle of a surround: 0 on or inside it. */
export function gapFrom({ corners }: Surround, at: Point): number {
  const centre = {
    x: sum(corners.map(({ x }) => x)) / corners.length,
    z: sum(corners.map(({ z }) => z)) / corners.length,
  };
  return corners.length < 3 ? distance(centre, at) : Math.max(0, clearance(outlineThrough(corners, centre), at));
}

/** The part of a prompt's zone that a base of this radius might touch. */
export function boundsOf({ zone, near }: Pick<DeployPrompt, 'zone' | 'near'>, radius: number): Rectangle {
  if (!near) return zone;
  const [xs, zs, margin] = [near.corners.map(({ x }) => x), near.corners.map(({ z }) => z), near.reach + radius];
  return {
    from: nearestIn(zone, { x: Math.min(...xs) - margin, z: Math.min(...zs) - margin }),
    to: nearestIn(zone, { x: Math.max(...xs) + margin, z: Math.max(...zs) + margin }),
  };
}
