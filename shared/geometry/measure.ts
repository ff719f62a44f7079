/** Inches from a corner of the table: x along the width, z along the depth. */
export interface Point {
  x: number;
  z: number;
}

export interface Point3 extends Point {
  y: number;
}

/** Where a unit's feet are, and its facing in degrees: 0 looks along +z and 90 along +x. */
export interface Pose extends Point3 {
  facing: number;
}

export interface Rectangle {
  from: Point;
  to: Point;
}

/** Stored positions are whole multiples of this, and it is the tolerance of every limit. */
export const GRAIN = 0.001;

const RADIANS = Math.PI / 180;

/** Adding zero turns -0, which JSON cannot keep, into 0. */
export const snap = (value: number): number => Math.round(value * 1000) / 1000 + 0;

export const snapPoint = ({ x, z }: Point): Point => ({ x: snap(x), z: snap(z) });

export const snapFacing = (degrees: number): number => snap(((degrees % 360) + 360) % 360) % 360;

export const radians = (degrees: number): number => degrees * RADIANS;

export const within = (measured: number, limit: number): boolean => measured <= limit + GRAIN;

export const distance = (a: Point, b: Point): number => Math.sqrt((b.x - a.x) ** 2 + (b.z - a.z) ** 2);

export const bearing = (from: Point, to: Point): number => Math.atan2(to.x - from.x, to.z - from.z) / RADIANS;

/** The smaller angle between two headings, from 0 to 180. */
export const angleBetween = (a: number, b: number): number => Math.abs(((((a - b) % 360) + 540) % 360) - 180);

export const ahead = (from: Point, heading: number, inches: number): Point => ({
  x: from.x + Math.sin(radians(heading)) * inches,
  z: from.z + Math.cos(radians(heading)) * inches,
});

/** Carries a point from the frame of something standing at `origin`, turned by `degrees`, onto the table. */
export function toTable(local: Point, origin: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin(radians(degrees)), Math.cos(radians(degrees))];
  return { x: origin.x + local.x * cos + local.z * sin, z: origin.z - local.x * sin + local.z * cos };
}

export const toLocal = (point: Point, origin: Point, degrees: number): Point =>
  toTable({ x: point.x - origin.x, z: point.z - origin.z }, { x: 0, z: 0 }, -degrees);

export function distanceToSegment(point: Point, from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dz = to.z - from.z;
  const along = ((point.x - from.x) * dx + (point.z - from.z) * dz) / (dx * dx + dz * dz || 1);
  const share = Math.min(1, Math.max(0, along));
  return Math.sqrt((from.x + dx * share - point.x) ** 2 + (from.z + dz * share - point.z) ** 2);
}

export const centreOf = ({ from, to }: Rectangle): Point => ({ x: (from.x + to.x) / 2, z: (from.z + to.z) / 2 });

/** Whether a circle lies wholly inside a rectangle. */
export const encloses = ({ from, to }: Rectangle, { x, z }: Point, radius = 0): boolean =>
  within(from.x, x - radius) && within(x + radius, to.x) && within(from.z, z - radius) && within(z + radius, to.z);

export const nearestIn = ({ from, to }: Rectangle, { x, z }: Point, margin = 0): Point => ({
  x: Math.min(to.x - margin, Math.max(from.x + margin, x)),
  z: Math.min(to.z - margin, Math.max(from.z + margin, z)),
});
