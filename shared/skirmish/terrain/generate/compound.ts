import { range } from '../../../engine/collections';
import { ahead, bearing, distance, encloses, type Point } from '../../../geometry/measure';
import type { Feature } from '../themes';
import { reachOf } from './footprint';
import { layOneOf, type Furnished } from './furnish';
import { legsOf } from './lines';
import { ALLEY } from './site';
import { BUILDINGS } from './spots';

const APRON: Feature = { piece: 'yard', name: 'Apron', size: [8, 0.05, 6.5], habit: 'fronting' };
/** In inches: the usual length of one piece of wall, and how far from the apron a building is still walled in. */
const [PANEL, COMPOUND_REACH] = [5, 13];

/** A base gathers round a paved apron by the road, and its buildings face that as they would a street. */
export function layApron({ district, scale }: Furnished): void {
  const apron = layOneOf(district, [APRON], scale, 1);
  if (!apron) return;
  apron.berth = 0.7;
  district.heart = apron.print.at;
}

/** A wall round a base's buildings. It is left open wherever a road, a piece or a way needs the ground. */
export function wallIn({ district: { site, area, heart } }: Furnished): void {
  const inside = site
    .allOf(...BUILDINGS, 'yard', 'containers', 'tower', 'ammo-dump')
    .map(({ print }) => print)
    .filter(({ at }) => encloses(area, at) && distance(at, heart) < COMPOUND_REACH);
  if (inside.length < 3) return;
  const bound = (axis: keyof Point, way: number) => {
    const reaches = inside.map(
      (print) => way * print.at[axis] + reachOf(print, Number(axis === 'x'), Number(axis === 'z')),
    );
    return way * (Math.max(...reaches) + ALLEY + 0.35);
  };
  const [left, right, near, far] = [bound('x', -1), bound('x', 1), bound('z', -1), bound('z', 1)];
  const corners = [
    { x: left, z: near },
    { x: right, z: near },
    { x: right, z: far },
    { x: left, z: far },
    { x: left, z: near },
  ];
  const panels = legsOf(corners).flatMap(([from, to]) => {
    const count = Math.max(1, Math.round(distance(from, to) / PANEL));
    const [length, heading] = [distance(from, to) / count, bearing(from, to)];
    return range(count).map((step) =>
      site.draft(
        { piece: 'wall', size: [length, 1.8, 0.5] },
        { at: ahead(from, heading, (step + 0.5) * length), rotation: heading - 90 },
      ),
    );
  });
  // Room is judged before any is laid, as the panels touch each other.
  for (const panel of panels.filter(({ kind, print }) => site.hasRoomFor(kind, print))) site.admits(panel);
}
