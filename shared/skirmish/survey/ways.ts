import { isRefusal } from '../../engine/refusal';
import { distance, encloses, type Point, type Point3, type Rectangle, within } from '../../geometry/measure';
import { type Grid, pointAt } from '../../geometry/routes';
import type { Battle, Unit } from '../battle';
import { boostAllowance } from '../movement/allowance';
import { footingOnTerrain } from '../movement/footing';
import { walkableGrid } from '../movement/walkable';
import { bodyOf, sheetOf } from '../units';

export type Way = 'walk' | 'boost' | 'none';

/** As far as the next point of the grid, diagonals included. */
const ONE_STEP = 1.5;

function cellsAround({ columns, open }: Grid, cell: number, inches: number): number[] {
  const [column, row, most] = [cell % columns, Math.floor(cell / columns), Math.floor(inches)];
  const cells: number[] = [];
  for (let down = Math.max(0, row - most); down <= Math.min(open.length / columns - 1, row + most); down++)
    for (let right = Math.max(0, column - most); right <= Math.min(columns - 1, column + most); right++)
      cells.push(down * columns + right);
  return cells;
}

function walkedTo(grid: Grid, isStart: (at: Point) => boolean): Point[] {
  const { columns, open } = grid;
  const reached = new Set([...open.keys()].filter((cell) => open[cell] && isStart(pointAt(columns, cell))));
  for (const cell of reached) for (const next of cellsAround(grid, cell, ONE_STEP)) if (open[next]) reached.add(next);
  return [...reached].map((cell) => pointAt(columns, cell));
}

/** r.boost: every spot that Moves and Boosts get to, roofs included. */
function boostedTo(battle: Battle, unit: Unit, grid: Grid, isStart: (at: Point) => boolean): Point[] {
  const stands = grid.open.map((_, cell): Point3 | null => {
    const at = pointAt(grid.columns, cell);
    const footing = footingOnTerrain(battle, unit, at);
    return isRefusal(footing) ? null : { ...at, y: footing.y };
  });
  const boost = boostAllowance(battle, unit).inches;
  const reached = new Map(stands.flatMap((at, cell) => (at && isStart(at) ? [[cell, at] as const] : [])));
  for (const [cell, from] of reached) {
    // A Boost from the midst of open ground gets nowhere that one from its rim does not.
    const isRim = cellsAround(grid, cell, ONE_STEP).some((next) => !stands[next]);
    for (const next of cellsAround(grid, cell, isRim ? boost : ONE_STEP)) {
      const to = stands[next];
      if (to && !reached.has(next) && within(Math.hypot(distance(from, to), to.y - from.y), boost))
        reached.set(next, to);
    }
  }
  return [...reached.values()];
}

/** Tells how a unit could get from its zone to a goal. Null if it has nowhere in the zone to start from. */
export function waysFrom(battle: Battle, unit: Unit, zone: Rectangle): (isGoal: (at: Point) => boolean) => Way | null {
  const grid = walkableGrid(battle, unit);
  const { radius } = bodyOf(battle, unit);
  // A zone that is just as deep as the base may hold no point of the grid.
  const isStart = (at: Point) => encloses(zone, at, Math.max(0, radius - 0.5));
  const walked = walkedTo(grid, isStart);
  let boosted: Point[] | undefined;
  return (isGoal) => {
    if (walked.some(isGoal)) return 'walk';
    boosted ??= sheetOf(battle, unit).boost === null ? walked : boostedTo(battle, unit, grid, isStart);
    if (boosted.length === 0) return null;
    return boosted.some(isGoal) ? 'boost' : 'none';
  };
}
