import { ahead, type Point3 } from '#shared/geometry/measure';
import type { Field } from '#shared/skirmish/terms';
import type { Reach, Spoke } from '../../battle/advisor/reach';
import { shownBattle } from '../../battle/stage';
import { isAloft, onGround } from '../ground';
import { spotAt } from '../input/picking';
import { INK } from '../palette';
import { atHeight, type Drawing, type Fill } from './drawing';

/** A stretch of a spoke, which lies on one roof or on the ground. */
interface Run {
  heading: number;
  near: number;
  far: number;
  roof: number | null;
}

/** A corner of the outline, as seen from the unit. */
type Polar = [run: Run, inches: number, heading?: number];

const runsOf = (field: Field, { from, airborne }: Reach, { heading, stretches }: Spoke): Run[] =>
  stretches.map(([near, far]) => {
    const top = spotAt(ahead(from, heading, far));
    return { heading, near, far, roof: !airborne && isAloft(field, top) ? top.y : null };
  });

const touching = (run: Run, others: Run[]) =>
  others.filter(({ near, far, roof }) => roof === run.roof && near <= run.far && far >= run.near);

/** Where a patch goes on from one spoke to the next, its near and far edges do. */
const joins = (runs: Run[], next: Run[]): Polar[][] =>
  runs.flatMap((run) =>
    (['near', 'far'] as const).flatMap((edge): Polar[][] => {
      const outermost = edge === 'near' ? 0 : -1;
      const other = touching(run, next).at(outermost);
      if (!other || touching(other, runs).at(outermost) !== run || run[edge] + other[edge] === 0) return [];
      return [[run, other].map((each) => [each, each[edge]])];
    }),
  );

/** Closes each patch, and each gap in one, that does not reach the spoke beside it. */
function caps(runs: Run[], beside: Run[], halfWay: number): Polar[][] {
  // prettier-ignore
  const cap = (a: Run, from: number, b: Run, to: number): Polar[] =>
    [[a, from], [a, from, halfWay], [b, to, halfWay], [b, to]];
  return runs.flatMap((run, index) => {
    const [goesOn, outer] = [touching(run, beside).at(-1), runs[index + 1]];
    if (!goesOn) return [cap(run, run.near, run, run.far)];
    return outer && touching(outer, beside)[0] === goesOn ? [cap(run, run.far, outer, outer.near)] : [];
  });
}

/** Everywhere that the centre of the base can end. Each roof, and each pocket beyond an obstacle, is its own patch. */
export function reachOutline(reach: Reach): Drawing {
  const { from, spokes } = reach;
  const { field } = shownBattle().terms;
  const place = ([run, inches, heading = run.heading]: Polar): Point3 => {
    const spot = ahead(from, heading, inches);
    return run.roof === null ? onGround(field, spot) : atHeight(spot, run.roof);
  };
  const runs = spokes.map((spoke) => runsOf(field, reach, spoke));
  const slices = spokes.map(({ heading }, index) => {
    const [before = [], own = [], after = []] = [-1, 0, 1].map((step) => runs.at((index + step) % runs.length));
    const left = (heading + (spokes[index - 1]?.heading ?? heading - 3)) / 2;
    const right = (heading + (spokes[index + 1]?.heading ?? heading + 3)) / 2;
    const fills = own.map(({ near, far, roof }): Fill => {
      const corners = [
        ahead(from, left, near),
        ahead(from, left, far),
        ahead(from, right, far),
        ahead(from, right, near),
      ];
      return { corners: corners.map((corner) => atHeight(corner, roof ?? 0)), colour: INK.good, opacity: 0.22 };
    });
    return { fills, edges: [...joins(own, after), ...caps(own, before, left), ...caps(own, after, right)] };
  });
  return {
    fills: slices.flatMap(({ fills }) => fills),
    strokes: slices.flatMap(({ edges }) => edges).map((edge) => ({ points: edge.map(place), colour: INK.good })),
  };
}
