import { cachedByIdentity } from '../../engine/collections';
import { encloses, type Point, within } from '../../geometry/measure';
import { nearby } from '../../geometry/nearby';
import { overlaps } from '../../geometry/outline';
import { type Grid, gridOver } from '../../geometry/routes';
import { isInFlightPath } from '../air/heights';
import type { Battle, Unit } from '../battle';
import { anySays } from '../hooks/ask';
import type { Field } from '../terms';
import { blocksOn } from '../terrain/near';
import { standingField } from '../terrain/standing';
import { isBridged, waterAt } from '../terrain/water';
import { bodyOf, isAirborne } from '../units';
import { groundFor } from './footing';
import { isOverhead, isSolid } from './levels';

const gridsOf = cachedByIdentity<Field, Map<string, Grid>>(() => new Map());

/** Where a unit could get without a Boost, other units aside. It is for choosing a way, never for ruling on a move. */
export function walkableGrid(battle: Battle, unit: Unit): Grid {
  const field = standingField(battle);
  const { radius, height } = bodyOf(battle, unit);
  const bars = blocksOn(field).map((block) => {
    const { piece, top } = block;
    if (isAirborne(unit)) return isInFlightPath(battle, unit, top);
    if (isOverhead(field, block, 0, height)) return false;
    return isSolid(piece) ? !within(top, height / 2) : groundFor(battle, unit, piece) === 'sheer';
  });
  const afloat = anySays(battle, unit, 'keepsToWater', {});
  const barriers = blocksOn(field).filter((_, index) => bars[index]);
  const barriersNear = nearby(barriers, ({ outline }) => outline);
  const table = { from: { x: 0, z: 0 }, to: { x: field.width, z: field.depth } };
  const isOpen = (at: Point) =>
    encloses(table, at, radius) &&
    (!afloat || waterAt(field, at).length > 0) &&
    !barriersNear(at, radius).some(
      ({ piece, outline }) => overlaps(outline, at, radius) && !isBridged(field, piece, at, radius),
    );

  const grids = gridsOf(field);
  const key = `${radius} ${afloat} ${bars.map(Number).join('')}`;
  const grid = grids.get(key) ?? gridOver(field, isOpen);
  grids.set(key, grid);
  return grid;
}
