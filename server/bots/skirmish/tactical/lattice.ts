import { LONGEST_TABLE_SIDE } from '#shared/formats/fields';
import { distance, type Point } from '#shared/geometry/measure';

/** Inches between its points. Sight is ruled once for each pair of them, and stands for all the ground around. */
const STEP = 2;

const ROW = Math.ceil(LONGEST_TABLE_SIDE / STEP) + 2;

export const CELLS = ROW * ROW;

export const cellOf = ({ x, z }: Point): number => Math.round(x / STEP) * ROW + Math.round(z / STEP);

export const pointOf = (cell: number): Point => ({ x: Math.floor(cell / ROW) * STEP, z: (cell % ROW) * STEP });

export function latticeAround(centre: Point, reach: number): Point[] {
  const first = (middle: number) => Math.max(1, Math.ceil((middle - reach) / STEP)) * STEP;
  const points: Point[] = [];
  for (let x = first(centre.x); x <= centre.x + reach; x += STEP) {
    for (let z = first(centre.z); z <= centre.z + reach; z += STEP) points.push({ x, z });
  }
  return points.filter((point) => distance(centre, point) <= reach);
}
