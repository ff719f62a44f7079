import { distance, GRAIN, type Point, type Point3 } from './measure';
import { cornersOf, onSolid, SHAPES, type Solid } from './solid';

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

  /** Rapier may stop a ray that misses a hull by less than the grain, so each point is taken to be that large. */
  add(right: number, up: number, depth: number): void {
    const slack = GRAIN / depth;
    this.left = Math.min(this.left, right - slack);
    this.right = Math.max(this.right, right + slack);
    this.bottom = Math.min(this.bottom, up - slack);
    this.top = Math.max(this.top, up + slack);
    this.lowRise = Math.min(this.lowRise, right + up - slack * 2);
    this.highRise = Math.max(this.highRise, right + up + slack * 2);
    this.lowFall = Math.min(this.lowFall, right - up - slack * 2);
    this.highFall = Math.max(this.highFall, right - up + slack * 2);
    this.farthest = Math.max(this.farthest, depth);
  }

  holds({ right, up }: Seen): boolean {
    if (right < this.left || right > this.right || up < this.bottom || up > this.top) return false;
    const rise = right + up;
    const fall = right - up;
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
    const x = point.x - eye.x;
    const z = point.z - eye.z;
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
      let isCut = false;
      for (const corner of SHAPES[solid.shape].corners) {
        const { x, y, z } = this.fromEye(onSolid(solid, corner));
        if (z >= NEAREST && z <= limit) extent.add(x / z, y / z, z);
        else isCut = true;
      }
      if (isCut) this.addCuts(extent, solid, limit);
    }
    return extent;
  }

  private addCuts(extent: Extent, solid: Solid, limit: number): void {
    const corners = cornersOf(solid).map((corner) => this.fromEye(corner));
    for (const [first, second] of SHAPES[solid.shape].edges) {
      addCrossing(extent, corners[first], corners[second], NEAREST);
      addCrossing(extent, corners[first], corners[second], limit);
    }
  }
}

function addCrossing(extent: Extent, a: Point3 | undefined, b: Point3 | undefined, depth: number): void {
  if (!a || !b || a.z < depth === b.z < depth) return;
  const share = (depth - a.z) / (b.z - a.z);
  extent.add((a.x + (b.x - a.x) * share) / depth, (a.y + (b.y - a.y) * share) / depth, depth);
}
