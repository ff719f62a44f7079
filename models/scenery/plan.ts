import { MathUtils } from 'three';
import { bestBy, range, sum } from '#shared/engine/collections';
import { ahead, bearing, distance, type Point } from '#shared/geometry/measure';
import { clearance, outlineThrough, type Outline } from '#shared/geometry/outline';
import { cornersIn } from '#shared/geometry/parts';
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
  /** Of a piece that was drawn by hand. */
  outline?: Outline | undefined;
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
    outline: piece.outline && outlineThrough(cornersIn(piece.outline, { x: x / scale, z: z / scale }), { x: 0, z: 0 }),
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
export function scatter({ width, depth, round, outline, chance }: Plan, density: number, margin = 0): Point[] {
  const count = Math.min(MOST_SCATTERED, Math.round(width * depth * density));
  const shares = range(count).map(() => ({ x: chance.within(1), z: chance.within(1) }));
  if (outline) {
    const spots = shares.map(({ x, z }) => ({ x: (x * width) / 2, z: (z * depth) / 2 }));
    return spots.filter((spot) => clearance(outline, spot) < -margin);
  }
  return shares
    .filter(({ x, z }) => !round || Math.hypot(x, z) < 0.98)
    .map(({ x, z }) => ({ x: x * Math.max(0, width / 2 - margin), z: z * Math.max(0, depth / 2 - margin) }));
}

/** The corners of an outline, moved out by some inches or in by fewer than none. Where it is narrow they move less. */
export function grown(outline: Outline, by: number): Point[] {
  const turning = Math.sign(sum(outline.edges.map(([from, to]) => from.x * to.z - to.x * from.z)));
  return outline.edges.map(([before, corner], index) => {
    const after = outline.edges[(index + 1) % outline.edges.length]?.[1] ?? corner;
    const outward = (from: Point, to: Point) => ahead({ x: 0, z: 0 }, bearing(from, to) + 90 * turning, 1);
    const [a, b] = [outward(before, corner), outward(corner, after)];
    const mitre = by / Math.max(0.5, 1 + a.x * b.x + a.z * b.z);
    const moved = (share: number) => ({
      x: corner.x + (a.x + b.x) * mitre * share,
      z: corner.z + (a.z + b.z) * mitre * share,
    });
    return moved([1, 0.6, 0.3].find((share) => clearance(outline, moved(share)) / (by * share) > 0.6) ?? 0);
  });
}

/** Spots about `pitch` apart round the rim of a round or drawn plan, `margin` in from it. */
export function aroundRim({ width, depth, outline }: Plan, pitch: number, margin = 0): Point[] {
  if (outline) {
    const { edges } = outlineThrough(grown(outline, -margin), outline.centre);
    return edges.flatMap(([from, to]) =>
      divide(0, distance(from, to), pitch).map((span) => ahead(from, bearing(from, to), span.from)),
    );
  }
  return divide(0, 2 * Math.PI, (4 * pitch) / (width + depth)).map(({ middle }) => ({
    x: Math.sin(middle) * (width / 2 - margin),
    z: Math.cos(middle) * (depth / 2 - margin),
  }));
}

/** The roomiest spot, as the middle of a drawn plan may be outside it. */
export function heartOf(plan: Plan): Point {
  const { outline } = plan;
  return (outline && bestBy(scatter(plan, 2), (spot) => -clearance(outline, spot))) ?? { x: 0, z: 0 };
}
