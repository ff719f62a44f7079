import type { BufferGeometry } from 'three';
import { Chance } from './chance';
import { fadeUp, shade, type Vec } from './paint';
import { divide } from './plan';
import type { TableSize } from './scenery-piece';
import { rectangle, Sculpt } from './sculpt';

const WALNUT = '#5e4430';
const BRASS = '#c2a05a';
const RAIL = { width: 1.9, height: 0.22 };
const UNDERSIDE = -3.6;
const FLOOR = -29;
const INCHES_BETWEEN_STUDS = 6;

/** A cut through the rail and the apron, from the mat outwards and then down. */
const MOULDING: readonly (readonly [out: number, y: number])[] = [
  [0, -0.1],
  [0, RAIL.height - 0.08],
  ...divide(0.1, RAIL.width, 0.2).map(({ from }) => [from, RAIL.height] as const),
  [RAIL.width, 0],
  [RAIL.width, -0.4],
  [RAIL.width - 0.15, -0.8],
  [RAIL.width - 0.6, -0.8],
  ...divide(0.9, -UNDERSIDE, 0.45).map(({ to }) => [RAIL.width - 0.6, -to] as const),
];

/** One mitred side, along x. Each strip of the moulding takes its own streaks, which read as grain. */
function side(sculpt: Sculpt, length: number, chance: Chance): void {
  const grain = ([x, y, z]: Vec) => shade(WALNUT, 0.55 + 0.8 * chance.mottle(x / 14 + length, (z - y) * 4));
  MOULDING.forEach((outer, index) => {
    const inner = MOULDING[index - 1];
    if (!inner) return;
    const at = ([out, y]: typeof outer, share: number): Vec => [share * (length / 2 + out), y, out];
    for (const { from, to } of divide(-1, 1, 0.2)) {
      sculpt.face([at(outer, from), at(outer, to), at(inner, to), at(inner, from)], grain);
    }
  });
}

function stud(sculpt: Sculpt, x: number, z: number): void {
  // prettier-ignore
  sculpt.moved([x, RAIL.height, z]).lathe(8, [[0.16, 0], [0.1, 0.04]], BRASS);
}

/** The wooden frame round the mat, with a stud every six inches, and the table beneath it. */
export function buildTableEdge({ width, depth }: TableSize): BufferGeometry {
  const table = new Sculpt();
  const centre = table.moved([width / 2, 0, depth / 2]);
  const chance = new Chance('table');
  for (const turn of [0, 90, 180, 270]) {
    const [length, reach] = turn % 180 ? [depth, width / 2] : [width, depth / 2];
    const edge = centre.moved([0, 0, 0], turn).moved([0, 0, reach]);
    side(edge, length, chance);
    const leg = (y: number, girth: number) => rectangle([length / 2 - 2, y, -2], girth, girth);
    edge.loft([leg(FLOOR, 2), leg(UNDERSIDE, 3.6)], fadeUp(WALNUT, [FLOOR, 0.15], [UNDERSIDE, 0.6]));
  }
  for (let x = 0; x <= width; x += INCHES_BETWEEN_STUDS) {
    for (const z of [-RAIL.width / 2, depth + RAIL.width / 2]) stud(table, x, z);
  }
  for (let z = 0; z <= depth; z += INCHES_BETWEEN_STUDS) {
    for (const x of [-RAIL.width / 2, width + RAIL.width / 2]) stud(table, x, z);
  }
  centre.face(rectangle([0, UNDERSIDE, 0], width + RAIL.width, depth + RAIL.width).toReversed(), shade(WALNUT, 0.3));
  return table.toGeometry();
}
