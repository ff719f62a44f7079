import { distance, type Point } from './measure';

/** Inches between the points of the grid. */
const STEP = 1;
const BLOCK = [-1, 0, 1].flatMap((right) =>
  [-1, 0, 1].map((down) => ({ right, down, inches: Math.hypot(right, down) * STEP })),
);
const NEIGHBOURS = BLOCK.filter(({ inches }) => inches > 0);

/** Where on a table the centre of a base may be. */
export interface Grid {
  columns: number;
  open: boolean[];
}

export const pointAt = (columns: number, cell: number): Point => ({
  x: (cell % columns) * STEP,
  z: Math.floor(cell / columns) * STEP,
});

export function gridOver({ width, depth }: { width: number; depth: number }, isOpen: (at: Point) => boolean): Grid {
  const columns = Math.floor(width / STEP) + 1;
  const length = columns * (Math.floor(depth / STEP) + 1);
  return { columns, open: Array.from({ length }, (_, cell) => isOpen(pointAt(columns, cell))) };
}

export function isOpenAt({ columns, open }: Grid, { x, z }: Point): boolean {
  const column = Math.round(x / STEP);
  return column >= 0 && column < columns && open[Math.round(z / STEP) * columns + column] === true;
}

/** Gives the walking distance from any point to the nearest goal, or Infinity where there is no way. */
export function routeLengths({ columns, open }: Grid, isGoal: (at: Point) => boolean): (from: Point) => number {
  const lengths = open.map((isOpen, cell) => (isOpen && isGoal(pointAt(columns, cell)) ? 0 : Infinity));
  const lengthAt = (column: number, row: number) =>
    column >= 0 && column < columns ? (lengths[row * columns + column] ?? Infinity) : Infinity;

  const queue = [...lengths.keys()].filter((cell) => lengths[cell] === 0);
  for (const cell of queue) {
    const column = cell % columns;
    for (const { right, down, inches } of NEIGHBOURS) {
      const next = cell + down * columns + right;
      const length = (lengths[cell] ?? Infinity) + inches;
      const onGrid = column + right >= 0 && column + right < columns && next >= 0 && next < open.length;
      if (onGrid && open[next] && length < (lengths[next] ?? Infinity) - 1e-9) {
        lengths[next] = length;
        queue.push(next);
      }
    }
  }

  return (from) => {
    const [column, row] = [Math.round(from.x / STEP), Math.round(from.z / STEP)];
    const via = ({ right, down }: { right: number; down: number }) =>
      lengthAt(column + right, row + down) + distance(from, { x: (column + right) * STEP, z: (row + down) * STEP });
    return Math.min(...BLOCK.map(via));
  };
}
