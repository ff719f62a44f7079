import { unique } from '#shared/engine/collections';
import type { ScenarioSide, ScenarioWithMap } from '#shared/formats/scenario';
import { isSame } from '../../../hangar/same';

type Zone = ScenarioSide['zone'];
type Table = { width: number; depth: number };
type Layout = (table: Table, sides: ScenarioSide[]) => Zone[];

const DEEPEST = 12;
const GAP = 4;

/** By seat, which of two edges it takes. Two teams face each other. */
function edgesOf(sides: ScenarioSide[]): number[] {
  const banners = sides.map(({ team }, seat) => team ?? -seat);
  const teams = unique(banners);
  return banners.map((banner, seat) => (teams.length === 2 ? teams.indexOf(banner) : seat % 2));
}

/** `lowEdge` is the one of the two that lies along z = 0. */
function rows({ width, depth }: Table, sides: ScenarioSide[], lowEdge: number): Zone[] {
  const deep = Math.min(DEEPEST, Math.floor(depth / 4));
  return edgesOf(sides).map((edge, seat, edges): Zone => {
    const row = [...edges.keys()].filter((other) => edges[other] === edge);
    const pitch = (width + GAP) / row.length;
    const [from, z] = [row.indexOf(seat) * pitch, edge === lowEdge ? 0 : depth - deep];
    return [
      [Math.round(from), z],
      [Math.min(width, Math.round(from + pitch - GAP)), z + deep],
    ];
  });
}

/** Side 1 stays at its end of the table. */
function frontAndBack(table: Table, sides: ScenarioSide[]): Zone[] {
  const [from, to] = sides[0]?.zone ?? [];
  return rows(table, sides, from && to && from[1] + to[1] < table.depth ? 0 : 1);
}

const leftAndRight: Layout = ({ width, depth }, sides) =>
  rows({ width: depth, depth: width }, sides, 0).map(([[z1, x1], [z2, x2]]) => [
    [x1, z1],
    [x2, z2],
  ]);

/** As shares of the room that a zone has to slide in. Opposite places come in pairs. */
// prettier-ignore
const PLACES = [[0, 0], [1, 1], [1, 0], [0, 1], [0.5, 0], [0.5, 1], [0, 0.5], [1, 0.5]] as const;

function around({ width, depth }: Table, share: number): Zone[] {
  const [wide, deep] = [Math.floor(width * share), Math.floor(depth * share)];
  return PLACES.map(([across, down]) => {
    const [x, z] = [(width - wide) * across, (depth - deep) * down];
    return [
      [x, z],
      [x + wide, z + deep],
    ];
  });
}

const corners: Layout = (table, { length }) => around(table, length > 2 ? 1 / 4 : 1 / 3).slice(0, length);

export const LAYOUTS = { 'Front and back': frontAndBack, 'Left and right': leftAndRight, Corners: corners };

export const laidOut = ({ map, sides }: ScenarioWithMap, layout: Layout): ScenarioSide[] => {
  const zones = layout(map.table, sides);
  return sides.map((side, seat) => ({ ...side, zone: zones[seat] ?? side.zone }));
};

export const follows = (scenario: ScenarioWithMap, layout: Layout): boolean =>
  isSame(laidOut(scenario, layout), scenario.sides);

/** A file may give any two opposite corners. */
export function boundsOf([[x1, z1], [x2, z2]]: Zone) {
  return { x: Math.min(x1, x2), z: Math.min(z1, z2), width: Math.abs(x2 - x1), depth: Math.abs(z2 - z1) };
}

function overlap(first: Zone, second: Zone): boolean {
  const [a, b] = [boundsOf(first), boundsOf(second)];
  return a.x < b.x + b.width && b.x < a.x + a.width && a.z < b.z + b.depth && b.z < a.z + a.depth;
}

/** Other seats or teams. Zones that follow a preset go on following it, and others stay as they were drawn. */
export function reseated(scenario: ScenarioWithMap, sides: ScenarioSide[]): ScenarioWithMap {
  const layout = Object.values(LAYOUTS).find((each) => follows(scenario, each));
  return { ...scenario, sides: layout ? laidOut({ ...scenario, sides }, layout) : sides };
}

/** The new side takes free ground at the table's edge. If there is none, all go to the corners. */
export function withSide(scenario: ScenarioWithMap, side: Omit<ScenarioSide, 'zone'>): ScenarioWithMap {
  const places = around(scenario.map.table, 1 / 4);
  const free = places.find((place) => scenario.sides.every(({ zone }) => !overlap(zone, place)));
  const sides = [...scenario.sides, { ...side, zone: free ?? (places[0] as Zone) }];
  return free ? reseated(scenario, sides) : { ...scenario, sides: laidOut({ ...scenario, sides }, corners) };
}
