import { bestBy, range, rankedBy } from '../../engine/collections';
import { ahead, bearing, centreOf, distance, GRAIN, nearestIn, type Point, within } from '../../geometry/measure';
import { clearance } from '../../geometry/outline';
import { bodyOfPiece } from '../../geometry/piece';
import type { Body } from '../../geometry/silhouette';
import { groundHeight, surfaceAmong, surfaceHeight } from '../movement/levels';
import { baseRadius, distanceAtScale, suitHeight } from '../scale';
import { coverAmong } from '../sight/sight';
import type { Terms } from '../terms';
import type { Warning } from './warning';

/** Spots much nearer than a base's width tell little more. */
const [MOST_SPOTS, LEAST_APART] = [600, 3];
/** Terrain shelters a suit if it is this near its base, and is judged by an enemy this far off. */
const [CLOSE_BY, FIRING_RANGE] = [4, 18];
/** One side has far more when its share is this many times another's, and this much greater. */
const [TIMES_AS_MUCH, LEAST_GAP] = [2, 0.2];

/** Laid evenly about the middle, so that a mirrored table gives both sides the same. */
function spotsOn(terms: Terms): Point[] {
  const { width, depth } = terms.field;
  const step = Math.max(distanceAtScale(terms, LEAST_APART), Math.sqrt((width * depth) / MOST_SPOTS));
  const line = (length: number) => {
    const count = Math.round(length / step);
    return range(count).map((index) => ((index + 0.5) * length) / count);
  };
  return line(width).flatMap((x) => line(depth).map((z) => ({ x, z })));
}

function isSheltered(terms: Terms, at: Point, enemy: Point): boolean {
  const [{ field }, radius] = [terms, baseRadius(terms)];
  const reach = radius + distanceAtScale(terms, CLOSE_BY);
  const pieces = field.pieces.filter((piece) => {
    const { outline } = bodyOfPiece(piece);
    return distance(at, outline.centre) < outline.radius + reach && clearance(outline, at) < reach;
  });
  const facing = bearing(at, enemy);
  const suit = (where: Point, y: number): Body => ({
    pose: { ...where, y, facing },
    radius,
    height: suitHeight(terms),
    shape: 'suit',
  });
  const post = ahead(at, facing, distanceAtScale(terms, FIRING_RANGE));
  const looker = suit(post, surfaceAmong(pieces, post));
  return coverAmong({ pieces }, looker, suit(at, groundHeight(field, at)), []).cover !== 'unobstructed';
}

/** For each side, the share of the ground nearest its zone on which a suit has cover from the nearest enemy zone. */
function coverShares(terms: Terms): { side: number; team: number; share: number }[] {
  const { field, forces } = terms;
  const spots = spotsOn(terms)
    .filter((at) => within(surfaceHeight(field, at), groundHeight(field, at)))
    .map((at) => ({ at, gaps: forces.map(({ zone }) => distance(at, nearestIn(zone, at))) }));
  return forces.flatMap(({ team }, side) => {
    const enemies = forces.filter((other) => other.team !== team).map(({ zone }) => centreOf(zone));
    const own = spots.filter(({ gaps }) => (gaps[side] ?? Infinity) <= Math.min(...gaps) + GRAIN);
    const sheltered = own.filter(({ at }) => {
      const enemy = bestBy(enemies, (centre) => -distance(at, centre));
      return enemy && isSheltered(terms, at, enemy);
    });
    return own.length > 0 ? { side, team, share: sheltered.length / own.length } : [];
  });
}

const shown = (share: number) => `${Math.round(share * 100)}%`;

export function coverWarnings(terms: Terms): Warning[] {
  const [most, ...others] = rankedBy(coverShares(terms), ({ share }) => share);
  const least = others.findLast(({ team }) => team !== most?.team);
  if (!most || !least || most.share < least.share * TIMES_AS_MUCH || most.share - least.share < LEAST_GAP) return [];
  const [rich, poor] = [most.side + 1, least.side + 1];
  const text = `Side ${rich} has far more cover than side ${poor}: a suit has cover on ${shown(most.share)} of the ground nearest zone ${rich}, and on ${shown(least.share)} of that nearest zone ${poor}.`;
  return [{ text, stopsPlay: false, side: least.side }];
}
