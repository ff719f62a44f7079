import { cachedByIdentity } from '../../engine/collections';
import { overlaps } from '../../geometry/outline';
import { bodyOfPiece } from '../../geometry/piece';
import { gridOver, type Grid } from '../../geometry/routes';
import { encloses, within } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import type { Terms } from '../terms';
import { bodyOf } from '../units';
import { groundFor, isSolid } from './footing';

const gridsOf = cachedByIdentity<Terms, Map<string, Grid>>(() => new Map());

/** Where a unit could get on foot, other units aside. It is for choosing a way, never for ruling on a move. */
export function walkableGrid(battle: Battle, unit: Unit): Grid {
  const { field } = battle.terms;
  const { radius, height } = bodyOf(battle, unit);
  const bars = field.pieces.map((piece) =>
    isSolid(piece) ? !within(bodyOfPiece(piece).top, height / 2) : groundFor(battle, unit, piece) === 'sheer',
  );
  const barriers = field.pieces.filter((_, index) => bars[index]).map((piece) => bodyOfPiece(piece).outline);
  const table = { from: { x: 0, z: 0 }, to: { x: field.width, z: field.depth } };

  const grids = gridsOf(battle.terms);
  const key = `${radius} ${bars.map(Number).join('')}`;
  const grid =
    grids.get(key) ??
    gridOver(field, (at) => encloses(table, at, radius) && !barriers.some((outline) => overlaps(outline, at, radius)));
  grids.set(key, grid);
  return grid;
}
