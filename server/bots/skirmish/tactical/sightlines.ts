import { cachedByIdentity } from '#shared/engine/collections';
import { bearing, type Point } from '#shared/geometry/measure';
import { flightHeight } from '#shared/skirmish/air/heights';
import type { Cover } from '#shared/skirmish/attack/attack';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { blockBeneath, groundHeight } from '#shared/skirmish/movement/levels';
import { sighting } from '#shared/skirmish/sight/sight';
import type { Terms } from '#shared/skirmish/terms';
import { blocksTouching } from '#shared/skirmish/terrain/near';
import { fallenAmong, standingField } from '#shared/skirmish/terrain/standing';
import { bodyOf, isAirborne } from '#shared/skirmish/units';
import { memo, type Memo } from '#shared/engine/memo';
import type { Fighter } from './fighter';
import { cellOf, CELLS, pointOf } from './lattice';

const UNDERFOOT = 0.1;
const REMEMBERED = { pairs: 64, lines: 20_000 };

/** Null where there is no Sight. */
export type Sightlines = (from: Point, to: Point) => Cover | null;

/** Only what the unit's centre is over bears it, so a point beside a wall is not taken for its roof. */
function heightAt(battle: Battle, unit: Unit, at: Point): number {
  if (isAirborne(unit)) return flightHeight(battle, unit.altitude);
  const field = standingField(battle);
  const ground = groundHeight(field, at);
  return blockBeneath(field, bodyOf(battle, unit), at, ground, blocksTouching(field, at, UNDERFOOT))?.top ?? ground;
}

function coverBetween(battle: Battle, looker: Unit, target: Unit, from: Point, to: Point): Cover | null {
  const placed = (unit: Unit, at: Point, towards: Point) => ({
    ...unit,
    pose: { ...at, y: heightAt(battle, unit, at), facing: bearing(at, towards) },
  });
  const pair = [placed(looker, from, to), placed(target, to, from)] as const;
  const { cover } = sighting({ ...battle, units: [...pair], coverCalls: [] }, ...pair);
  return cover === 'no-sight' ? null : cover;
}

const knownUnder = cachedByIdentity<Terms, Memo<Memo<Cover | null, number>>>(() => memo(REMEMBERED.pairs));

/** The cover that terrain gives one unit from another. Bystanders are left out, as they will have moved. */
export function sightlinesOf(battle: Battle, looker: Fighter, target: Fighter): Sightlines {
  const fallen = fallenAmong(battle.damagedPieces);
  const known = knownUnder(battle.terms)(`${looker.outline} ${target.outline} ${fallen}`, () => memo(REMEMBERED.lines));
  return (from, to) => {
    const [start, end] = [cellOf(from), cellOf(to)];
    if (start === end) return 'unobstructed';
    return known(start * CELLS + end, () =>
      coverBetween(battle, looker.model, target.model, pointOf(start), pointOf(end)),
    );
  };
}
