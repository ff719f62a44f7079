import { MathUtils } from 'three';
import { range } from '#shared/engine/collections';
import type { Point } from '#shared/geometry/measure';
import { FORMS } from '#shared/geometry/piece';
import kit from '../terrain.json';
import { Chance } from './chance';
import type { SceneryPiece } from './scenery-piece';

/**
 * A piece in model inches, in which a storey is always about 0.9. A piece much smaller than its kind is modelled at
 * full size and shrunk by `scale`, so micro-scale terrain gets micro-scale windows, tiles and road markings.
 */
export interface Plan {
  width: number;
  height: number;
  depth: number;
  scale: number;
  round: boolean;
  chance: Chance;
}

const SMALLEST_SCALE = 0.3;
/** Past this many inches each way, detail grows rather than multiplies. */
const LARGEST_AT_FULL_DETAIL = 12;
const MOST_SPANS = 48;
const MOST_SCATTERED = 500;

/** A player's own kit may give one of our ids another form, and then it is not our kind. */
export const kindOf = ({ kind, form }: SceneryPiece) => kit.pieces.find((own) => own.id === kind && own.form === form);

function scaleOf(piece: SceneryPiece): number {
  // Roads and rivers come in any length, so a flat piece is judged by its breadth alone.
  const bulkOf = ([x = 1, y = 1, z = 1]: readonly number[]) =>
    FORMS[piece.form].role === 'surface' ? Math.min(x, z) : Math.cbrt(x * y * z);
  const bulk = bulkOf(piece.size);
  const share = bulk / bulkOf(kindOf(piece)?.size ?? piece.size);
  return Math.max(MathUtils.clamp(share, SMALLEST_SCALE, 1), bulk / LARGEST_AT_FULL_DETAIL);
}

export function planOf(piece: SceneryPiece): Plan {
  const scale = scaleOf(piece);
  const [x, y, z] = piece.size;
  return {
    width: x / scale,
    height: y / scale,
    depth: z / scale,
    scale,
    round: FORMS[piece.form].plan === 'drum',
    chance: new Chance(`${piece.kind} ${piece.at.join()}`),
  };
}

/** One of a run of equal stretches: a bay, a storey, a course of tiles. */
export interface Span {
  from: number;
  to: number;
  middle: number;
  length: number;
  index: number;
}

/** Cuts a stretch into equal spans, each as near to `pitch` as a whole number of them allows. */
export function divide(from: number, to: number, pitch: number): Span[] {
  const count = MathUtils.clamp(Math.round((to - from) / pitch), 1, MOST_SPANS);
  const length = (to - from) / count;
  return range(count).map((index) => {
    const start = from + index * length;
    return { from: start, to: start + length, middle: start + length / 2, length, index };
  });
}

/** Divides a length that is centred on the origin. */
export const across = (length: number, pitch: number): Span[] => divide(-length / 2, length / 2, pitch);

/** Spots strewn evenly over the plan, `density` to the square inch, at least `margin` in from its edge. */
export function scatter({ width, depth, round, chance }: Plan, density: number, margin = 0): Point[] {
  return range(Math.min(MOST_SCATTERED, Math.round(width * depth * density)))
    .map(() => ({ x: chance.within(1), z: chance.within(1) }))
    .filter(({ x, z }) => !round || Math.hypot(x, z) < 0.98)
    .map(({ x, z }) => ({ x: x * Math.max(0, width / 2 - margin), z: z * Math.max(0, depth / 2 - margin) }));
}

/** Spots about `pitch` apart round the rim of a round plan, `margin` in from it. */
export const aroundRim = ({ width, depth }: Plan, pitch: number, margin = 0): Point[] =>
  divide(0, 2 * Math.PI, (4 * pitch) / (width + depth)).map(({ middle }) => ({
    x: Math.sin(middle) * (width / 2 - margin),
    z: Math.cos(middle) * (depth / 2 - margin),
  }));
