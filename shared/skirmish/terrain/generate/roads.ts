import { range } from '../../../engine/collections';
import { centreOf, type Point } from '../../../geometry/measure';
import { quarterAt } from '../../victory/quarters';
import { isBuiltUp, type SectionTheme } from '../themes';
import { crossingOf, legsOf, stripsAlong, winding } from './lines';
import type { Section } from './sections';
import type { Brief, Site } from './site';
import type { Whim } from './whim';

export interface Road {
  line: Point[];
  paved: boolean;
}

/** The lines that a table is laid out along. */
export interface Network {
  roads: Road[];
  river?: Point[];
  /** On the main road, midway between the armies. */
  hub: Point;
}

/** Inches from the middle of a road to any barrier, so that a Large base can follow it. */
const SETBACK = 3.5;
/** Inches between parallel streets, with two rows of buildings back to back. */
const BLOCK = 21;
const RIVER_ODDS: Partial<Record<SectionTheme, number>> = {
  wilderness: 0.65,
  plains: 0.5,
  urban: 0.25,
  military: 0.15,
};

/** The axis along which the armies advance. */
function advanceOf({ zones, table }: Brief): keyof Point {
  const spread = (axis: keyof Point, side: number) => {
    const middles = zones.map((zone) => centreOf(zone)[axis]);
    return (Math.max(...middles) - Math.min(...middles)) / side;
  };
  return spread('x', table.width) > spread('z', table.depth) + 0.1 ? 'x' : 'z';
}

/** A main road from one army's edge to the other's, side roads off it, and perhaps a river across it. */
export function planNetwork(brief: Brief, sections: Section[], whim: Whim, isSparse: boolean): Network {
  const { table } = brief;
  const along = advanceOf(brief);
  const across = along === 'z' ? 'x' : 'z';
  const [breadth, length] = along === 'z' ? [table.width, table.depth] : [table.depth, table.width];
  const point = (aside: number, on: number): Point => (along === 'z' ? { x: aside, z: on } : { x: on, z: aside });
  const themesAt = (...spots: Point[]) =>
    spots.flatMap((at) => sections.filter(({ quarter }) => quarter === quarterAt(table, at)).map(({ theme }) => theme));

  /** Through a town or a base it is straight and paved. */
  function road(from: Point, to: Point, axis: keyof Point, themes: SectionTheme[], isMain = false): Road {
    const isStraight = themes.some(isBuiltUp);
    const aside = axis === 'x' ? 'z' : 'x';
    const run = Math.abs(to[axis] - from[axis]);
    const end = isStraight || run < 16 ? to : { ...to, [aside]: to[aside] + whim.within(Math.min(6, run / 6)) };
    const sway = isStraight || run < 24 ? 0 : whim.between(0.8, Math.min(3, run / 16));
    return { line: winding(from, end, axis, sway, whim), paved: isStraight || (isMain && themes.includes('plains')) };
  }

  const hub = point(Math.round(breadth * whim.between(0.37, 0.63)), Math.round(length * whim.between(0.45, 0.55)));
  const everywhere = sections.map(({ theme }) => theme);
  const halves = [0, length].map((edge) => ({
    ...road(hub, point(hub[across], edge), along, themesAt(point(0, edge), point(breadth, edge)), true),
    paved: everywhere.some((theme) => theme !== 'wilderness'),
  }));
  const roads = [...halves];
  const onMainRoad = (on: number) =>
    halves.flatMap(({ line }) =>
      legsOf(line).flatMap((leg) => crossingOf(leg, [point(0, on), point(breadth, on)]) ?? []),
    )[0] ?? hub;

  const hasRiver =
    !isSparse && whim.happens(everywhere.reduce((odds, theme) => odds + (RIVER_ODDS[theme] ?? 0) / 4, 0));
  const sideRoad = (on: number, edge: number, themes: SectionTheme[]) => {
    const start = onMainRoad(on);
    roads.push(road(start, point(edge, on), across, themes));
  };
  for (const edge of [0, breadth]) {
    const flank = themesAt(point(edge, 0), point(edge, length));
    const isWild = flank.every((theme) => theme === 'wilderness');
    const stagger = edge > 0 && whim.happens(0.4) ? whim.sign() * Math.round(whim.between(4, 7)) : 0;
    if (!hasRiver && whim.happens(isWild ? 0.4 : 1)) sideRoad(hub[along] + stagger, edge, flank);
    if (isSparse) continue;

    for (const way of [-1, 1]) {
      const [theme = 'wilderness'] = themesAt(point(edge, way < 0 ? 0 : length));
      const first = hasRiver ? whim.between(14, 16) : BLOCK + whim.between(0, 3);
      for (const rank of range(4)) {
        const on = Math.round(hub[along] + way * (first + rank * (BLOCK + 3)));
        const odds = theme === 'urban' ? 1 : theme === 'wilderness' ? 0 : 0.45;
        if (Math.min(on, length - on) >= 8 && whim.happens(odds)) sideRoad(on, edge, [theme]);
      }
    }

    const room = Math.abs(edge - hub[across]);
    if (room >= BLOCK + 8 && whim.happens(flank.includes('urban') ? 1 : hasRiver ? 0.4 : 0.2)) {
      const aside = Math.round(
        hub[across] + Math.sign(edge - hub[across]) * Math.max(BLOCK, room * whim.between(0.5, 0.65)),
      );
      roads.push(road(point(aside, 0), point(aside, length), along, flank));
    }
  }
  if (!hasRiver) return { roads, hub };

  // A river runs square under the main road, and wanders on either side of it.
  const reach = (edge: number) => {
    const run = Math.abs(edge - hub[across]);
    const sway = whim.between(0.6, 1) * Math.min(3.5, run / 13);
    return winding(hub, point(edge, hub[along] + whim.within(Math.min(5, run / 6))), across, sway, whim);
  };
  return { roads, hub, river: [...reach(0).toReversed(), ...reach(breadth).slice(1)] };
}

export function layRoads(site: Site, roads: Road[]): void {
  for (const { line, paved } of roads) {
    const breadth = paved ? 3.4 : 2.2;
    for (const strip of stripsAlong(site, line, paved ? 'road' : 'track', breadth))
      site.laid.push({ ...strip, berth: SETBACK - breadth / 2 });
  }
}
