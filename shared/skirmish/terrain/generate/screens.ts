import { range, rankedBy } from '../../../engine/collections';
import { ahead, bearing, distance, nearestIn, type Point, type Rectangle } from '../../../geometry/measure';
import { quarterAt } from '../../victory/quarters';
import { reachOf } from './footprint';
import { crossingOf, type Leg } from './lines';
import type { Section } from './sections';
import { VERGE, type Laid, type Site } from './site';

/** In inches: the radius of a suit's base, and a little over half the width of its body. */
const [BASE, SHOULDER] = [2.36, 1.5];
const [MOST_SCREENS, CANDIDATES, MOST_SETBACKS] = [30, 40, 12];

/** The two edges of the view between two suits. */
type View = [Leg, Leg];

function postsIn({ from, to }: Rectangle): Point[] {
  const thirds = (low: number, high: number) => [low + BASE, (low + high) / 2, high - BASE];
  return thirds(from.x, to.x).flatMap((x) => thirds(from.z, to.z).map((z) => ({ x, z })));
}

function viewsBetween(zones: Rectangle[]): View[] {
  const edge = (a: Point, b: Point, turn: number): Leg => [
    ahead(a, bearing(a, b) + turn, SHOULDER),
    ahead(b, bearing(a, b) + turn, SHOULDER),
  ];
  return zones.flatMap((zone, side) =>
    postsIn(zone).flatMap((a) =>
      zones
        .slice(0, side)
        .flatMap(postsIn)
        .map((b): View => [edge(a, b, 90), edge(a, b, -90)]),
    ),
  );
}

/** A piece across a view, and the line in it that is solid from the ground to above a suit's head. */
function screenAcross(site: Site, sections: Section[], [[from, to]]: View): { laid: Laid; solid: Leg } {
  const { whim, brief } = site;
  const { table } = brief;
  const aim = ahead(from, bearing(from, to), distance(from, to) * whim.between(0.15, 0.85));
  const length = whim.between(9, 22);
  const isTown = sections.some(({ quarter, theme }) => quarter === quarterAt(table, aim) && theme === 'urban');
  const step = isTown ? 90 : 22.5;
  const heading = Math.round((bearing(from, to) + 90 + whim.within(25)) / step) * step;
  const draft = (at: Point) =>
    table.theatre === 'space'
      ? site.draft({ piece: 'hulk', size: [5.5, 12.5, length] }, { at, rotation: heading })
      : site.draft(
          { piece: isTown ? 'apartments' : 'ridge', size: [length, isTown ? 6.5 : 8.5, 4] },
          { at, rotation: heading - 90 },
        );
  const { print } = draft(aim);
  const inset = { x: reachOf(print, 1, 0) + VERGE + 0.02, z: reachOf(print, 0, 1) + VERGE + 0.02 };
  const at = nearestIn({ from: inset, to: { x: table.width - inset.x, z: table.depth - inset.z } }, aim);
  const [aft, fore] = table.theatre === 'space' ? [-0.46, 0.32] : [-0.5, 0.5];
  return { laid: draft(at), solid: [ahead(at, heading, aft * length), ahead(at, heading, fore * length)] };
}

/** victory.battle-royale: hides the zones from each other as far as the ways allow. Gives how many views are left. */
export function layScreens(site: Site, sections: Section[]): number {
  let open = viewsBetween(site.brief.zones);
  for (let setbacks = 0; open.length > 0 && site.laid.length < MOST_SCREENS && setbacks < MOST_SETBACKS;) {
    const views = open;
    const candidates = range(CANDIDATES)
      .flatMap(() => views.slice(Math.floor(site.whim.between(0, views.length))).slice(0, 1))
      .map((view) => screenAcross(site, sections, view))
      .filter(({ laid: { print } }) => site.isOffZones(print) && site.isOffObjective(print))
      .map(({ laid, solid }) => ({
        laid,
        left: views.filter(([a, b]) => !crossingOf(a, solid) || !crossingOf(b, solid)),
      }))
      .filter(({ left }) => left.length < views.length);
    const worth = ({ laid, left }: (typeof candidates)[number]) =>
      ((views.length - left.length) / Math.sqrt(laid.print.width * laid.print.depth)) *
      (site.hasRoomFor(laid.kind, laid.print) ? 1 : 0.1);
    const chosen = rankedBy(candidates, worth).find(({ laid }) => site.admits(laid));
    if (chosen) open = chosen.left;
    else setbacks++;
  }
  return open.length;
}
