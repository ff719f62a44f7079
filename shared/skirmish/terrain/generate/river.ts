import { bestBy } from '../../../engine/collections';
import { angleBetween, bearing, distance, radians, toLocal, type Point } from '../../../geometry/measure';
import type { Feature } from '../themes';
import { drawnOutline } from './drawn-outline';
import { distanceFrom } from './footprint';
import { crossingOf, legsOf, stripsAlong } from './lines';
import type { Road } from './roads';
import type { Laid, Site } from './site';

/** In inches. A bridge carries a Large base, with the middle of the base this far to either side of its own. */
const [BRIDGE_WIDTH, BRIDGE_PLAY] = [7.6, 0.75];
/** Water this near to a ford is shallow too. */
const FORD_REACH = 3;
const LAKE_ODDS = 0.35;

/** Ends the river in a lake if there is room for one, and gives what is left of its course. */
function intoLake(site: Site, course: Point[]): Point[] {
  const line = site.whim.happens(0.5) ? course.slice(0, -2) : course.slice(2).toReversed();
  const [from, to] = legsOf(line).at(-1) ?? [];
  if (!from || !to) return course;
  const size: Feature['size'] = [site.whim.between(12, 15), 0.05, site.whim.between(10, 13)];
  const lake = site.draft({ piece: 'lake', size }, { at: to, rotation: bearing(from, to) - 90 });
  lake.piece.outline = drawnOutline(site.whim);
  return site.isOffZones(lake.print) && site.hasRoomFor(lake.kind, lake.print) && site.admits(lake) ? line : course;
}

/** Deep water with a bridge for each paved road and at least one ford, or a stream that can be waded anywhere. */
export function layRiver(site: Site, course: Point[], roads: Road[], isDeep: boolean): void {
  const line = site.whim.happens(LAKE_ODDS) ? intoLake(site, course) : course;
  const breadth = isDeep ? site.whim.between(4, 5) : site.whim.between(2.4, 3);
  const crossings = roads
    .flatMap((road) =>
      legsOf(road.line).flatMap((leg) =>
        legsOf(line).flatMap((reach) => {
          const at = crossingOf(leg, reach);
          const skew = Math.abs(90 - angleBetween(bearing(...leg), bearing(...reach)));
          return at ? [{ at, rotation: bearing(...leg), skew: radians(Math.min(45, skew)), paved: road.paved }] : [];
        }),
      ),
    )
    .filter(({ at }, index, all) => all.slice(0, index).every((other) => distance(at, other.at) > 1));

  const bridges = crossings
    .filter(({ paved }) => paved)
    .map(({ skew, ...spot }) => {
      const width = isDeep ? BRIDGE_WIDTH : 5;
      const span = breadth / Math.cos(skew) + width * Math.tan(skew) + 2.2;
      return site.draft({ piece: 'bridge', size: [width, 0.05, span] }, spot);
    });
  const isBridged = (at: Point) =>
    bridges.some(({ print }) => {
      const { x, z } = toLocal(at, print.at, print.rotation);
      return Math.abs(x) <= BRIDGE_PLAY && Math.abs(z) <= print.depth / 2 + 3;
    });

  // A bridge can be shot down, so there is always a ford as well.
  const fords = crossings.filter(({ paved }) => !paved).map(({ at }) => at);
  const spare = bestBy(
    line.slice(2, -3),
    (at) => Math.min(18, ...crossings.map((other) => distance(at, other.at))) + site.whim.within(2),
  );
  if (spare && (fords.length === 0 || crossings.length < 2)) fords.push(spare);

  const shallow = stripsAlong(site, line, 'shallows', breadth, isDeep ? 'Ford' : 'Stream');
  const staysDeep = (reach: Laid) =>
    isDeep &&
    fords.every(({ x, z }) => distanceFrom(reach.print, x, z) > FORD_REACH) &&
    site.isOffZones(reach.print) &&
    site.isOffObjective(reach.print) &&
    site.access.admits(reach.print, isBridged);
  stripsAlong(site, line, 'river', breadth, 'River').forEach((reach, index) =>
    site.laid.push(staysDeep(reach) ? reach : (shallow[index] ?? reach)),
  );
  site.laid.push(...bridges);
}
