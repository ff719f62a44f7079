import { range } from '../../../engine/collections';
import type { Point, Rectangle } from '../../../geometry/measure';
import { distanceFrom, reachOf, type Footprint } from './footprint';

/** Half the width of a way between zones, which takes a Large base, and the radius of a suit's base. In inches. */
const [WAY, BASE] = [3.25, 2.4];
/** How many inches barriers may add to a walk from any part of a zone. */
const LONGEST_DETOUR = 16;
/** Barriers may take a quarter of a zone's standing room, or more of a large one, but leave this many square inches. */
const [LEAST_ROOM, AMPLE_ROOM, KEPT_SHARE] = [200, 420, 0.75];
const UNREACHED = 30_000;

interface Zone {
  cells: number[];
  room: number;
}

/** Knows, on a grid of inches, where a base can walk from the hub, and refuses barriers that would spoil it. */
export class Access {
  private readonly columns: number;
  private readonly rows: number;
  private readonly hub: number;
  private readonly zones: Zone[];
  private readonly queue: Int32Array;
  /** From each cell to the nearest barrier or edge. */
  private clearance: Float32Array;
  private settledSteps: Int16Array | undefined;

  constructor({ width, depth }: { width: number; depth: number }, zones: Rectangle[], hub: Point) {
    [this.columns, this.rows] = [Math.ceil(width) + 1, Math.ceil(depth) + 1];
    this.queue = new Int32Array(this.columns * this.rows);
    this.clearance = new Float32Array(this.queue.length).map((_, cell) => {
      const { x, z } = this.pointAt(cell);
      return Math.min(x, z, width - x, depth - z);
    });
    const inland = (inches: number, side: number) => Math.min(Math.floor(side) - 4, Math.max(4, Math.round(inches)));
    const span = (from: number, to: number, side: number) => {
      const inset = Math.min(BASE, (to - from) / 2);
      const first = inland(from + inset, side);
      return range(Math.max(0, inland(to - inset, side) - first) + 1).map((step) => first + step);
    };
    this.hub = inland(hub.z, depth) * this.columns + inland(hub.x, width);
    this.zones = zones.map(({ from, to }) => {
      const cells = span(from.z, to.z, depth).flatMap((z) =>
        span(from.x, to.x, width).map((x) => z * this.columns + x),
      );
      const wanted = Math.max(LEAST_ROOM, Math.min(AMPLE_ROOM, cells.length * KEPT_SHARE));
      return { cells, room: Math.min(cells.length, wanted) };
    });
  }

  private pointAt(cell: number): Point {
    return { x: cell % this.columns, z: Math.floor(cell / this.columns) };
  }

  private clearanceWith(barrier: Footprint, isBridged?: (at: Point) => boolean): Float32Array {
    const clearance = this.clearance.slice();
    const { at } = barrier;
    const [wide, deep] = [reachOf(barrier, 1, 0) + WAY + 1, reachOf(barrier, 0, 1) + WAY + 1];
    for (let z = Math.max(0, Math.floor(at.z - deep)); z < Math.min(this.rows, at.z + deep); z++) {
      for (let x = Math.max(0, Math.floor(at.x - wide)); x < Math.min(this.columns, at.x + wide); x++) {
        const cell = z * this.columns + x;
        if (!isBridged?.({ x, z })) clearance[cell] = Math.min(clearance[cell] ?? 0, distanceFrom(barrier, x, z));
      }
    }
    return clearance;
  }

  /** The rim has no clearance, so a walk never leaves the grid. */
  private stepsFromHub(clearance: Float32Array, radius: number): Int16Array {
    const { queue, columns, hub } = this;
    const steps = new Int16Array(queue.length).fill(UNREACHED);
    let length = 0;
    const visit = (cell: number, count: number) => {
      if (steps[cell] !== UNREACHED || (clearance[cell] ?? 0) < radius) return;
      steps[cell] = count;
      queue[length++] = cell;
    };
    visit(hub, 0);
    for (let head = 0; head < length; head++) {
      const cell = queue[head] ?? hub;
      const next = (steps[cell] ?? 0) + 1;
      visit(cell - 1, next);
      visit(cell + 1, next);
      visit(cell - columns, next);
      visit(cell + columns, next);
    }
    return steps;
  }

  private isPlayable(clearance: Float32Array): boolean {
    const standing = this.zones.map(({ cells }) => cells.filter((cell) => (clearance[cell] ?? 0) >= BASE));
    if (this.zones.some(({ room }, side) => (standing[side]?.length ?? 0) < room)) return false;
    const steps = this.stepsFromHub(clearance, BASE);
    const isCutOff = (cell: number) =>
      (steps[cell] ?? UNREACHED) >= Math.min(UNREACHED, (this.settledSteps?.[cell] ?? UNREACHED) + LONGEST_DETOUR);
    if (standing.some((cells) => cells.some(isCutOff))) return false;
    const wide = this.stepsFromHub(clearance, WAY);
    return this.zones.every(({ cells }) => cells.some((cell) => wide[cell] !== UNREACHED));
  }

  /** Takes a barrier only if the table stays playable with it. */
  admits(barrier: Footprint, isBridged?: (at: Point) => boolean): boolean {
    const clearance = this.clearanceWith(barrier, isBridged);
    if (!this.isPlayable(clearance)) return false;
    this.clearance = clearance;
    return true;
  }

  /** From now on, detours are measured against the table as it stands. */
  settle(): void {
    this.settledSteps = this.stepsFromHub(this.clearance, BASE);
  }

  private isOpenBetween(from: Point, to: Point): boolean {
    const count = Math.ceil(Math.hypot(to.x - from.x, to.z - from.z));
    return range(count).every((step) => {
      const along = (axis: keyof Point) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / count);
      return (this.clearance[along('z') * this.columns + along('x')] ?? 0) >= BASE;
    });
  }

  /** For each zone, the corners of a wide way from it to the hub. */
  ways(): Point[][] {
    const steps = this.stepsFromHub(this.clearance, WAY);
    const nearest = (cells: number[]) => cells.reduce((a, b) => ((steps[b] ?? UNREACHED) < (steps[a] ?? 0) ? b : a));
    return this.zones.map(({ cells }) => {
      let cell = nearest(cells);
      let corner = this.pointAt(cell);
      const corners = [corner];
      for (let left = steps[cell] ?? 0; left > 0 && left < UNREACHED; left--) {
        const next = nearest([cell - 1, cell + 1, cell - this.columns, cell + this.columns]);
        if (!this.isOpenBetween(corner, this.pointAt(next))) corners.push((corner = this.pointAt(cell)));
        cell = next;
      }
      return [...corners, this.pointAt(cell)];
    });
  }
}
