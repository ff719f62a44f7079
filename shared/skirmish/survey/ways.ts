import { cachedByIdentity } from '../../engine/collections';
import { isRefusal } from '../../engine/refusal';
import { distance, encloses, type Point, type Rectangle, within } from '../../geometry/measure';
import { type Grid, pointAt } from '../../geometry/routes';
import type { Battle, Unit } from '../battle';
import { boostAllowance } from '../movement/allowance';
import { footingOnTerrain } from '../movement/footing';
import { walkableGrid } from '../movement/walkable';
import { bodyOf, sheetOf } from '../units';

export type Way = 'walk' | 'boost' | 'none';

function cellsAround({ columns, open }: Grid, cell: number, most: number): number[] {
  const [column, row, rows] = [cell % columns, Math.floor(cell / columns), open.length / columns];
  const cells: number[] = [];
  for (let down = Math.max(0, row - most); down <= Math.min(rows - 1, row + most); down++)
    for (let right = Math.max(0, column - most); right <= Math.min(columns - 1, column + most); right++)
      cells.push(down * columns + right);
  return cells;
}

/** The level at which a base stands on each cell tried so far, or null. Units that share a grid stand alike. */
const levelsOn = cachedByIdentity<Grid, Map<number, number | null>>(() => new Map());

/** Tells how a unit could get from its zone to a goal, or null if it has nowhere in the zone to start from. */
export function waysFrom(battle: Battle, unit: Unit, zone: Rectangle): (isGoal: (at: Point) => boolean) => Way | null {
  const grid = walkableGrid(battle, unit);
  const [{ columns, open }, levels] = [grid, levelsOn(grid)];
  const boost = sheetOf(battle, unit).boost === null ? 0 : boostAllowance(battle, unit).inches;
  const [isReached, reached]: [Uint8Array, number[]] = [new Uint8Array(open.length), []];
  const tried = { ground: 0, roofs: 0 };

  function levelAt(cell: number): number | null {
    if (!levels.has(cell)) {
      const footing = footingOnTerrain(battle, unit, pointAt(columns, cell));
      levels.set(cell, isRefusal(footing) ? null : footing.y);
    }
    return levels.get(cell) ?? null;
  }

  function arriveAt(landing: number): void {
    const queue = [landing];
    isReached[landing] = 1;
    for (const cell of queue) {
      reached.push(cell);
      for (const next of open[cell] ? cellsAround(grid, cell, 1) : []) {
        if (open[next] && !isReached[next]) queue.push(next);
        if (open[next]) isReached[next] = 1;
      }
    }
  }

  /** r.boost. One from the midst of open ground gets nowhere that one from its rim does not. */
  function boostFrom(cell: number, onto: 'ground' | 'roofs'): void {
    if (cellsAround(grid, cell, 1).every((next) => open[next])) return;
    const from = pointAt(columns, cell);
    for (const next of cellsAround(grid, cell, Math.floor(boost))) {
      if (isReached[next] || open[next] !== (onto === 'ground')) continue;
      const across = distance(from, pointAt(columns, next));
      if (!within(across, boost)) continue;
      const [level, landing] = [levelAt(cell), levelAt(next)];
      if (level !== null && landing !== null && within(Math.hypot(across, landing - level), boost)) arriveAt(next);
    }
  }

  /** Tries one more take-off, if any is left. Roofs come last, as they are costly to try and seldom needed. */
  function boostOnce(): boolean {
    const onto = tried.ground < reached.length ? 'ground' : 'roofs';
    const cell = reached[tried[onto]];
    if (cell === undefined) return false;
    tried[onto]++;
    boostFrom(cell, onto);
    return true;
  }

  // A zone that is just as deep as the base may hold no point of the grid.
  const margin = Math.max(0, bodyOf(battle, unit).radius - 0.5);
  const starts = [...open.keys()].filter((cell) => encloses(zone, pointAt(columns, cell), margin));
  for (const cell of starts) if (open[cell] && !isReached[cell]) arriveAt(cell);
  const walked = reached.length;
  if (walked === 0) for (const cell of starts) if (!isReached[cell] && levelAt(cell) !== null) arriveAt(cell);

  // Boosts are tried only until a goal is found, and the next goal takes up where that left off.
  return (isGoal) => {
    for (const [index, cell] of reached.entries()) {
      if (isGoal(pointAt(columns, cell))) return index < walked ? 'walk' : 'boost';
      for (let more = boost > 0; more && index === reached.length - 1;) more = boostOnce();
    }
    return reached.length > 0 ? 'none' : null;
  };
}
