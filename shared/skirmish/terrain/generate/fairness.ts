import { bestBy, range } from '../../../engine/collections';
import { ahead, bearing, distance, type Point } from '../../../geometry/measure';
import { FEATURES } from '../themes';
import { distanceFrom } from './footprint';
import { layOneOf, type Furnished } from './furnish';
import { stopsBases, type Laid, type Site } from './site';

/** The most cover that one side may have, as a multiple of the least. */
export const FAIR = 1.25;
const [SPOTS, MOST_ADDED] = [700, 24];
/** In inches: the lowest piece that shelters a suit, and how far before the suit it may stand. */
const [LOWEST, BEFORE] = [2.1, [1, 3.5, 6]];

/** A place to stand, and the ground between it and the enemy. */
interface Stand {
  at: Point;
  side: number;
  before: Point[];
  isSheltered: boolean;
}

function sideAt({ zones }: Site, { x, z }: Point): number {
  const gaps = zones.map((zone) => distanceFrom(zone, x, z));
  return gaps.indexOf(Math.min(...gaps));
}

function standsOn(site: Site): Stand[] {
  const { width, depth } = site.brief.table;
  const line = (length: number) => {
    const count = Math.round(length / Math.sqrt((width * depth) / SPOTS));
    return range(count).map((step) => ((step + 0.5) * length) / count);
  };
  const barriers = site.laid.filter(({ kind }) => stopsBases(kind) && kind.ground !== 'sheer');
  return line(width)
    .flatMap((x) => line(depth).map((z) => ({ x, z })))
    .filter(({ x, z }) => barriers.every(({ print }) => distanceFrom(print, x, z) > 0))
    .map((at) => {
      const side = sideAt(site, at);
      const enemy = bestBy(site.zones.toSpliced(side, 1), (zone) => -distance(at, zone.at))?.at ?? at;
      return { at, side, before: BEFORE.map((inches) => ahead(at, bearing(at, enemy), inches)), isSheltered: false };
    });
}

/** An estimate from the plan, as the generator casts no rays. */
function shelter(stands: Stand[], { kind, piece, print }: Laid): void {
  const isTall = (piece.size?.[1] ?? 0) >= LOWEST;
  if (!isTall && !kind.conceals) return;
  const margin = kind.form === 'hill' ? -1.5 : stopsBases(kind) ? 0.2 : -0.5;
  const covers = ({ x, z }: Point, within: number) =>
    distanceFrom(print, x, z) <= (print.round ? within : Math.max(0, within));
  for (const stand of stands) {
    stand.isSheltered ||=
      (kind.conceals && covers(stand.at, 0)) ||
      (isTall && !covers(stand.at, 0) && stand.before.some((point) => covers(point, margin)));
  }
}

/** The dice may favour one side, so the others gain cover. Gives the most cover as a multiple of the least. */
export function evenOutCover(site: Site, quarters: Furnished[]): number {
  const stands = standsOn(site);
  const grounds = site.zones.map((_, side) => stands.filter((stand) => stand.side === side));
  for (const laid of site.laid) shelter(stands, laid);

  function coverFor(side: number): Laid | undefined {
    for (const shrink of [1, 0.7]) {
      for (const { section, district, scale } of site.whim.shuffled(quarters)) {
        const isWanted = (at: Point) => sideAt(site, at) === side;
        const laid = layOneOf(district, FEATURES[section.theme].cover, scale * shrink, 2, isWanted);
        if (laid) return laid;
      }
    }
    return undefined;
  }

  for (let added = 0; ; added++) {
    const shares = grounds.map((own) => (own.filter(({ isSheltered }) => isSheltered).length + 1) / (own.length + 1));
    const least = Math.min(...shares);
    const bias = Math.max(...shares) / least;
    const laid = bias > FAIR && added < MOST_ADDED && coverFor(shares.indexOf(least));
    if (!laid) return bias;
    shelter(stands, laid);
  }
}
