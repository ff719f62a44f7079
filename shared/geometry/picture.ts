import { distance, type Point, type Point3 } from './measure';
import { cornersOf, SHAPES, type Solid } from './solid';

/** A point as the eye sees it: to the right and up per inch of depth, and that depth. */
export interface Seen {
  right: number;
  up: number;
  depth: number;
}

/** An octagon around something in the picture: its extent across, up and along both diagonals. */
export class Extent {
  private left = Infinity;
  private right = -Infinity;
  private bottom = Infinity;
  private top = -Infinity;
  private lowRise = Infinity;
  private highRise = -Infinity;
  private lowFall = Infinity;
  private highFall = -Infinity;
  farthest = 0;

  add(right: number, up: number, depth: number): void {
    this.left = Math.min(this.left, right);
    this.right = Math.max(this.right, right);
    this.bottom = Math.min(this.bottom, up);
    this.top = Math.max(this.top, up);
    this.lowRise = Math.min(this.lowRise, right + up);
    this.highRise = Math.max(this.highRise, right + up);
    this.lowFall = Math.min(this.lowFall, right - up);
    this.highFall = Math.max(this.highFall, right - up);
    this.farthest = Math.max(this.farthest, depth);
  }

  holds({ right, up }: Seen): boolean {
    if (right < this.left || right > this.right || up < this.bottom || up > this.top) return false;
    const [rise, fall] = [right + up, right - up];
    return rise >= this.lowRise && rise <= this.highRise && fall >= this.lowFall && fall <= this.highFall;
  }

  meets(other: Extent): boolean {
    return this.left <= other.right && this.right >= other.left && this.bottom <= other.top && this.top >= other.bottom;
  }

  spans(other: Extent): boolean {
    return this.left <= other.left && this.right >= other.right && this.bottom <= other.bottom && this.top >= other.top;
  }
}

const NEAREST = 0.001;

/** The view from an eye towards a target. It only rules rays out; Rapier decides those that are left. */
export class Picture {
  private readonly forward: Point;

  constructor(
    private readonly eye: Point3,
    target: Point,
  ) {
    const length = distance(eye, target);
    this.forward = { x: (target.x - eye.x) / length, z: (target.z - eye.z) / length };
  }

  private fromEye(point: Point3): Point3 {
    const { eye, forward } = this;
    const [x, z] = [point.x - eye.x, point.z - eye.z];
    return { x: x * forward.z - z * forward.x, y: point.y - eye.y, z: x * forward.x + z * forward.z };
  }

  see(point: Point3): Seen {
    const { x, y, z } = this.fromEye(point);
    return { right: x / z, up: y / z, depth: z };
  }

  /** The extent of the parts of these solids that lie in front of the eye and no deeper than `limit`. */
  extentOf(solids: Solid[], limit = Infinity): Extent {
    const extent = new Extent();
    for (const solid of solids) {
      const corners = cornersOf(solid).map((corner) => this.fromEye(corner));
      const between = corners.filter(({ z }) => z >= NEAREST && z <= limit);
      for (const { x, y, z } of between) extent.add(x / z, y / z, z);
      if (between.length === corners.length) continue;
      for (const [first, second] of SHAPES[solid.shape].edges) {
        addCrossing(extent, corners[first], corners[second], NEAREST);
        addCrossing(extent, corners[first], corners[second], limit);
      }
    }
    return extent;
  }
}

function addCrossing(extent: Extent, a: Point3 | undefined, b: Point3 | undefined, depth: number): void {
  if (!a || !b || a.z < depth === b.z < depth) return;
  const share = (depth - a.z) / (b.z - a.z);
  extent.add((a.x + (b.x - a.x) * share) / depth, (a.y + (b.y - a.y) * share) / depth, depth);
}
