import type { Tile } from '#shared/formats/campaign-map';
import { MAP_SIZE } from '#shared/formats/campaign-terms';

/** A tile's side, in the drawing's units. */
export const TILE = 100;
export const SHEET = MAP_SIZE * TILE;
export const MARGIN = 28;

export type Point = [x: number, y: number];

export const cornerOf = ([x, y]: Tile): Point => [(x - 1) * TILE, (y - 1) * TILE];

export const isOnMap = (tile: Tile): boolean => tile.every((each) => each >= 1 && each <= MAP_SIZE);

export const moveTo = ([x, y]: Point): string => `M${x.toFixed(1)} ${y.toFixed(1)}`;

export const pathOfRings = (rings: Point[][]): string =>
  rings.map((ring) => `M${ring.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}Z`).join('');

/** From 0 to 1, and always the same for the same numbers, so that a map is always drawn alike. */
export function noise(a: number, b: number, c = 0): number {
  const wave = Math.sin(a * 12.9898 + b * 78.233 + c * 37.719) * 43_758.5453;
  return wave - Math.floor(wave);
}

const edgesOf = (ring: Point[]): [Point, Point][] => ring.map((point, index) => [ring.at(index - 1) ?? point, point]);

const along = ([ax, ay]: Point, [bx, by]: Point, share: number): Point => [
  ax + (bx - ax) * share,
  ay + (by - ay) * share,
];

/** Cuts a quarter off both ends of each edge. */
export const rounded = (ring: Point[]): Point[] =>
  edgesOf(ring).flatMap(([from, to]) => [along(from, to, 0.25), along(from, to, 0.75)]);

/** Bends each edge at its middle, by at most so many units. */
export const roughened = (ring: Point[], most: number): Point[] =>
  edgesOf(ring).flatMap(([from, to]) => {
    const [x, y] = along(from, to, 0.5);
    const reach = Math.min(most, Math.hypot(to[0] - from[0], to[1] - from[1]) / 4);
    return [[x + (noise(x, y) * 2 - 1) * reach, y + (noise(x, y, 1) * 2 - 1) * reach], to];
  });

/** A ring inside another is a hole. */
export function isInside(rings: Point[][], [x, y]: Point): boolean {
  let inside = false;
  for (const ring of rings) {
    let [ax, ay] = ring.at(-1) ?? [0, 0];
    for (const [bx, by] of ring) {
      if (ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax)) inside = !inside;
      [ax, ay] = [bx, by];
    }
  }
  return inside;
}

export interface Side {
  from: Point;
  /** One step, clockwise round the tile. */
  heading: Point;
  beyond: Tile;
}

export function sidesOf([x, y]: Tile): Side[] {
  const [left, top] = cornerOf([x, y]);
  return [
    { from: [left, top], heading: [1, 0], beyond: [x, y - 1] },
    { from: [left + TILE, top], heading: [0, 1], beyond: [x + 1, y] },
    { from: [left + TILE, top + TILE], heading: [-1, 0], beyond: [x, y + 1] },
    { from: [left, top + TILE], heading: [0, -1], beyond: [x - 1, y] },
  ];
}
