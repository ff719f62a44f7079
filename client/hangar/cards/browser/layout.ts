import { range } from '#shared/engine/collections';

export interface Layout {
  columns: number;
  cellWidth: number;
  rowHeight: number;
}

const SPARE_ROWS = 1;

/** Which of so many cells are in a window onto the rows, or next to it. */
export function cellsInView({ columns, rowHeight }: Layout, count: number, top: number, height: number): number[] {
  const first = Math.max(0, Math.floor(top / rowHeight) - SPARE_ROWS) * columns;
  const end = Math.min(count, (Math.ceil((top + height) / rowHeight) + SPARE_ROWS) * columns);
  return range(Math.max(0, end - first)).map((step) => first + step);
}

/** Where a key leads from a cell, if it is one that moves. */
export function cellAfter(key: string, from: number, count: number, { columns, rowHeight }: Layout, height: number) {
  const page = Math.max(1, Math.floor(height / rowHeight)) * columns;
  const steps: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
    PageUp: -page,
    PageDown: page,
    Home: -count,
    End: count,
  };
  const step = steps[key];
  return step === undefined ? undefined : Math.max(0, Math.min(count - 1, from + step));
}
