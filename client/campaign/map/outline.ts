import { range } from '#shared/engine/collections';
import type { Tile } from '#shared/formats/campaign-map';
import { MAP_SIZE } from '#shared/formats/campaign-terms';
import { type Point, roughened, rounded, type Side, sidesOf, TILE } from './shapes';

/** The map, and one more tile all round, so that a shore runs off the sheet. */
const PADDED = range(MAP_SIZE + 2).flatMap((y) => range(MAP_SIZE + 2).map((x): Tile => [x, y]));

export const onMap = (coordinate: number): number => Math.min(MAP_SIZE, Math.max(1, coordinate));

/** It turns right where it can, so that tiles which touch only at a corner stay apart. */
function following({ from: [x, y], heading: [east, south] }: Side, shore: Side[]): Side | undefined {
  const onward = shore.filter(({ from }) => from[0] === x + east * TILE && from[1] === y + south * TILE);
  return onward.find(({ heading }) => heading[0] === -south && heading[1] === east) ?? onward[0];
}

/** The corners round each patch of tiles. */
function ringsRound(isIn: (tile: Tile) => boolean): Point[][] {
  const has = ([x, y]: Tile) => Math.min(x, y) >= 0 && Math.max(x, y) <= MAP_SIZE + 1 && isIn([onMap(x), onMap(y)]);
  const sides = PADDED.filter(has).flatMap(sidesOf);
  const shore = sides.filter(({ beyond }) => !has(beyond));
  const left = new Set(shore);
  const rings: Point[][] = [];
  for (const first of left) {
    const ring: Point[] = [];
    let side: Side | undefined = first;
    while (side && left.delete(side)) {
      ring.push(side.from);
      side = following(side, shore);
    }
    rings.push(ring);
  }
  return rings;
}

/** A natural edge for some tiles. It strays too little to leave a tile's ground in doubt. */
export const outlineOf = (isIn: (tile: Tile) => boolean): Point[][] =>
  ringsRound(isIn).map((ring) => rounded(roughened(roughened(rounded(roughened(ring, 22)), 9), 4)));
