import { cachedByIdentity } from '#shared/engine/collections';
import { bearing, type Point } from '#shared/geometry/measure';
import type { Cover } from '#shared/skirmish/attack/attack';
import type { Battle } from '#shared/skirmish/battle';
import { levelAt } from '#shared/skirmish/movement/footing';
import { flightHeight } from '#shared/skirmish/air/heights';
import { sighting } from '#shared/skirmish/sight/sight';
import { standingField } from '#shared/skirmish/terrain/standing';
import type { Field } from '#shared/skirmish/terms';
import { isAirborne } from '#shared/skirmish/units';
import { memo, type Memo } from '../../memo';
import type { Fighter } from './fighter';

/** Inches between the points of a lattice. Sight is ruled once for each pair of them, and stands for all around. */
export const LATTICE = 2;

/** More than the points along any table. */
const ROW = 128;
const MOST_REMEMBERED = 60_000;

const cellOf = ({ x, z }: Point) => Math.round(x / LATTICE) * ROW + Math.round(z / LATTICE);
const pointOf = (cell: number): Point => ({ x: Math.floor(cell / ROW) * LATTICE, z: (cell % ROW) * LATTICE });

/** Null where there is no Sight. */
export type Sightlines = (from: Point, to: Point) => Cover | null;

const knownOn = cachedByIdentity<Field, Memo<Memo<Cover | null, number>>>(() => memo(64));

/** The cover that terrain gives one unit from another. Bystanders are left out, as they will have moved. */
export function sightlinesOf(battle: Battle, looker: Fighter, target: Fighter): Sightlines {
  const known = knownOn(standingField(battle))(`${looker.outline} ${target.outline}`, () => memo(MOST_REMEMBERED));
  const placed = ({ model }: Fighter, at: Point, towards: Point) => {
    const y = isAirborne(model) ? flightHeight(battle, model.altitude) : levelAt(battle, model, at);
    return { ...model, pose: { ...at, y, facing: bearing(at, towards) } };
  };
  function rule(from: Point, to: Point): Cover | null {
    if (from.x === to.x && from.z === to.z) return 'unobstructed';
    const units = [placed(looker, from, to), placed(target, to, from)] as const;
    const { cover } = sighting({ ...battle, units: [...units], coverCalls: [] }, ...units);
    return cover === 'no-sight' ? null : cover;
  }
  return (from, to) => {
    const [start, end] = [cellOf(from), cellOf(to)];
    return known(start * ROW * ROW + end, () => rule(pointOf(start), pointOf(end)));
  };
}
