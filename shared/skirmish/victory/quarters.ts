import type { Point, Rectangle } from '../../geometry/measure';
import type { Field } from '../terms';

/** A and B lie along the edge where z is 0; A is opposite D. */
export const QUARTERS = ['A', 'B', 'C', 'D'] as const;

export type Quarter = (typeof QUARTERS)[number];

type Table = Pick<Field, 'width' | 'depth'>;

export function quarterAt({ width, depth }: Table, { x, z }: Point): Quarter {
  if (z <= depth / 2) return x <= width / 2 ? 'A' : 'B';
  return x <= width / 2 ? 'C' : 'D';
}

export function areaOfQuarter({ width, depth }: Table, quarter: Quarter): Rectangle {
  const from = { x: 'AC'.includes(quarter) ? 0 : width / 2, z: 'AB'.includes(quarter) ? 0 : depth / 2 };
  return { from, to: { x: from.x + width / 2, z: from.z + depth / 2 } };
}

export const oppositeQuarter = (quarter: Quarter): Quarter => (({ A: 'D', B: 'C', C: 'B', D: 'A' }) as const)[quarter];
