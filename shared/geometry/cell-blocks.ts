import { AXES, type Axis, cellAt, CELLS, type Vector, type Voxels } from './voxels';

/** The cells from `from`, up to but not including `to`. */
export interface Block {
  from: Vector;
  to: Vector;
}

export type Counter = (block: Block) => number;

export const WHOLE: Block = { from: [0, 0, 0], to: [CELLS, CELLS, CELLS] };

export const volumeOf = ({ from, to }: Block) => (to[0] - from[0]) * (to[1] - from[1]) * (to[2] - from[2]);

export const slice = ({ from, to }: Block, axis: Axis, start: number, end: number): Block => ({
  from: from.with(axis, start) as Vector,
  to: to.with(axis, end) as Vector,
});

export const around = (a: Block, b: Block): Block => ({
  from: [Math.min(a.from[0], b.from[0]), Math.min(a.from[1], b.from[1]), Math.min(a.from[2], b.from[2])],
  to: [Math.max(a.to[0], b.to[0]), Math.max(a.to[1], b.to[1]), Math.max(a.to[2], b.to[2])],
});

export function eachCell({ from, to }: Block, visit: (x: number, y: number, z: number) => void): void {
  for (let z = from[2]; z < to[2]; z++) {
    for (let y = from[1]; y < to[1]; y++) for (let x = from[0]; x < to[0]; x++) visit(x, y, z);
  }
}

/** Counts the filled cells of any block in one step, from a table of running totals. */
export function counterOf({ filled }: Voxels): Counter {
  const side = CELLS + 1;
  const totals = new Int32Array(side ** 3);
  const at = (x: number, y: number, z: number) => totals[x + side * (y + side * z)]!;
  const count: Counter = ({ from: [x, y, z], to: [X, Y, Z] }) =>
    at(X, Y, Z) - at(x, Y, Z) - at(X, y, Z) - at(X, Y, z) + at(x, y, Z) + at(x, Y, z) + at(X, y, z) - at(x, y, z);
  eachCell(WHOLE, (x, y, z) => {
    const others = count({ from: [x, y, z], to: [x + 1, y + 1, z + 1] });
    totals[x + 1 + side * (y + 1 + side * (z + 1))] = filled[cellAt(x, y, z)]! - others;
  });
  return count;
}

export function shrunk(block: Block, count: Counter): Block {
  return AXES.reduce((inner, axis) => {
    let [start, end] = [inner.from[axis], inner.to[axis]];
    while (count(slice(inner, axis, start, start + 1)) === 0) start++;
    while (count(slice(inner, axis, end - 1, end)) === 0) end--;
    return slice(inner, axis, start, end);
  }, block);
}
