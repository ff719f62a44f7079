import { bestBy, range, rankedBy } from '../../../engine/collections';
import type { PieceKind } from '../../../formats/map';
import { ahead, bearing, centreOf, distance, encloses, type Point, type Rectangle } from '../../../geometry/measure';
import type { Habit } from '../themes';
import { areApart, distanceFrom, footprintOver, reachOf, type Footprint } from './footprint';
import type { Leg } from './lines';
import { ALLEY, gapBetween, stopsBases, VERGE, type Laid, type Site, type Spot } from './site';

/** A part of the table, with the place that its buildings gather round. */
export interface District {
  site: Site;
  area: Rectangle;
  heart: Point;
  trails: Leg[];
}

/** A piece that is looking for a place. */
interface Seeker {
  width: number;
  depth: number;
  kind: PieceKind;
}

type Finder = (district: District, seeker: Seeker) => Spot[];

const SLACK = 0.05;
// prettier-ignore
export const BUILDINGS = [
  'house', 'townhouse', 'barn', 'store', 'apartments', 'offices', 'skyscraper', 'hospital', 'warehouse', 'factory',
  'hangar', 'fuel-tank',
];

const near = ({ site, area }: District, ...kinds: string[]): Laid[] =>
  site.allOf(...kinds).filter(({ print }) => encloses(area, print.at, -print.width / 2 - 8));

/** Those inside the district, cheapest first. */
const sorted = ({ area }: District, spots: Spot[], cost: (spot: Spot) => number): Spot[] =>
  rankedBy(
    spots.filter(({ at }) => encloses(area, at, 0.1)),
    (spot) => -cost(spot),
  );

const fromHeart = (district: District, spots: Spot[]) =>
  sorted(district, spots, ({ at }) => distance(at, district.heart));

const nearestOf = (pieces: Laid[], { x, z }: Point, most: number) =>
  pieces.reduce((least, { print }) => Math.min(least, distanceFrom(print, x, z)), most);

const offset = ({ at, rotation, sin, cos }: Footprint, x: number, z: number, turn = 0): Spot => ({
  at: { x: at.x + x * cos + z * sin, z: at.z - x * sin + z * cos },
  rotation: rotation + turn,
});

/** Facing a road or a yard, all on one building line. */
function roadside(district: District, { depth, kind }: Seeker): Spot[] {
  const [spots, ground]: [Spot[], Footprint] = [[], footprintOver(district.area)];
  for (const { print, berth } of district.site.laid) {
    if (berth === undefined) continue;
    const back = print.depth / 2 + (stopsBases(kind) ? berth : VERGE + 0.3) + depth / 2 + SLACK;
    if (areApart(print, ground, back)) continue;
    for (let along = 0.5 - print.width / 2; along < print.width / 2; along++)
      spots.push(offset(print, along, back, 180), offset(print, along, -back));
  }
  return spots;
}

/** Square with a neighbour, with one edge in line. */
function beside(hosts: Laid[], { width, depth, kind }: Seeker): Spot[] {
  const gap = (stopsBases(kind) ? ALLEY : VERGE + 0.3) + SLACK;
  return hosts.flatMap(({ print }) =>
    [-1, 1].flatMap((side) =>
      [-1, 1].flatMap((flush) => [
        offset(print, side * ((print.width + width) / 2 + gap), (flush * (print.depth - depth)) / 2),
        offset(print, (flush * (print.width - width)) / 2, side * ((print.depth + depth) / 2 + gap)),
      ]),
    ),
  );
}

/** Just off a neighbour's rim, lying along it. */
function around({ site }: District, hosts: Laid[], { depth, kind }: Seeker): Spot[] {
  return hosts.flatMap(({ print, kind: other }) =>
    range(12).map((step) => {
      const rotation = print.rotation + step * 30 + site.whim.within(8);
      const { x, z } = ahead({ x: 0, z: 0 }, rotation, 1);
      return {
        at: ahead(print.at, rotation, reachOf(print, x, z) + depth / 2 + gapBetween(kind, other) + 0.2),
        rotation,
      };
    }),
  );
}

function strewn({ site: { whim }, area: { from, to } }: District, count: number): Spot[] {
  return range(count).map(() => ({
    at: { x: whim.between(from.x, to.x), z: whim.between(from.z, to.z) },
    rotation: whim.between(0, 360),
  }));
}

/** Anywhere, but square with the nearest road. */
function squared(district: District): Spot[] {
  const roads = near(district, 'road', 'track');
  return strewn(district, 80).map(({ at }) => ({
    at,
    rotation: bestBy(roads, ({ print }) => -distanceFrom(print, at.x, at.z))?.print.rotation ?? 0,
  }));
}

const plot: Finder = (district, seeker) =>
  fromHeart(district, [
    ...roadside(district, seeker),
    ...beside(near(district, ...BUILDINGS, 'field', 'yard'), seeker),
  ]);

const fronting: Finder = (district, seeker) => fromHeart(district, roadside(district, seeker));

/** Along the edge of a field, from a corner. Failing that, behind a building. */
const fence: Finder = (district, { width, depth }) => {
  const edges = ({ print }: Laid) => {
    const gap = VERGE + depth / 2 + SLACK;
    return [-1, 1].flatMap((side) =>
      [-1, 1].flatMap((flush) => [
        offset(print, (flush * (print.width - width)) / 2, side * (print.depth / 2 + gap)),
        offset(print, side * (print.width / 2 + gap), (flush * (print.depth - width)) / 2, 90),
      ]),
    );
  };
  const behind = ({ print }: Laid) => offset(print, 0, -(print.depth + depth) / 2 - ALLEY - SLACK);
  return [
    ...fromHeart(district, near(district, 'field').flatMap(edges)),
    ...fromHeart(district, near(district, ...BUILDINGS).map(behind)),
  ];
};

/** In a line before the nearest zone, facing the enemy. */
const picket: Finder = (district, { depth }) => {
  const { site, area, heart } = district;
  const { width: wide, depth: deep } = site.brief.table;
  const home = bestBy(site.zones, ({ at }) => -distance(at, centreOf(area)))?.at ?? heart;
  const rotation = Math.round(bearing(home, { x: wide / 2, z: deep / 2 }) / 90) * 90;
  const outside = ({ x, z }: Point) => Math.min(...site.zones.map((zone) => distanceFrom(zone, x, z)));
  const spots = strewn(district, 100).map(({ at }) => ({ at, rotation }));
  return sorted(district, spots, ({ at }) => Math.abs(outside(at) - depth / 2 - 1) - distance(at, heart) / 12);
};

/** Away from the village, with a clearing between it and its neighbours where there is room. */
const wild: Finder = (district, { width }) => {
  const { site, heart } = district;
  const [{ width: wide, depth: deep }, others] = [
    site.brief.table,
    site.laid.filter(({ print }) => encloses(district.area, print.at, -print.width)),
  ];
  return sorted(district, strewn(district, 60), ({ at }) => {
    const room = Math.min(nearestOf(others, at, width / 2 + 5), at.x + 3, at.z + 3, wide - at.x + 3, deep - at.z + 3);
    return (
      -room -
      Math.min(14, distance(at, heart)) / 7 +
      (site.zones.some((zone) => distanceFrom(zone, at.x, at.z) <= 0) ? 2 : 0)
    );
  });
};

/** By others of these kinds more often than not, so that woods make forests and rocks make ranges. */
const among =
  (...kinds: string[]): Finder =>
  (district, seeker) => {
    const { whim } = district.site;
    const hosts = whim.happens(0.8) ? near(district, ...kinds) : [];
    return [...sorted(district, around(district, hosts, seeker), () => whim.between(0, 1)), ...wild(district, seeker)];
  };

/** On a trail, and pointing along it. */
const adrift: Finder = (district, { width, depth }) => {
  const { whim } = district.site;
  const spots = district.trails.flatMap(([from, to]) =>
    range(8).map(() => {
      const [heading, astray] = [bearing(from, to), whim.within(9)];
      const at = ahead(ahead(from, heading, whim.between(0, distance(from, to))), heading + 90, astray);
      return { at, rotation: heading - (width > depth ? 90 : 0) + whim.within(width > depth ? 8 : 22), astray };
    }),
  );
  return rankedBy(
    spots.filter(({ at }) => encloses(district.area, at, 0.1)),
    ({ astray }) => -Math.abs(astray),
  );
};

const anySquare: Finder = (district) => fromHeart(district, squared(district));

/** For each habit, where to look: the place that suits it, and then others that will do. */
export const FINDERS: Record<Habit, Finder[]> = {
  fronting: [fronting, plot, anySquare],
  plot: [plot, anySquare],
  fence: [fence, fronting],
  picket: [picket],
  wild: [wild],
  waterside: [among('river', 'shallows', 'lake', 'marsh')],
  foothill: [among('hill', 'ridge', 'crag')],
  wooded: [among('woods')],
  adrift: [adrift, wild],
};
