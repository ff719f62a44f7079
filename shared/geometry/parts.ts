import { range } from '../engine/collections';
import type { Point } from './measure';
import { clearance, outlineThrough } from './outline';
import type { Placement, Shape } from './solid';

export type Size = Placement['size'];

type Triple = readonly [x: number, y: number, z: number];

/** What shapes a piece besides its form and size. All its figures are shares of that size. */
export interface Detail {
  outline?: readonly (readonly [x: number, z: number])[] | undefined;
  model?: { flipped?: boolean | undefined; colliders: readonly { at: Triple; size: Triple }[] } | undefined;
}

const ORIGIN = { x: 0, y: 0, z: 0 };

export const cornersIn = (outline: NonNullable<Detail['outline']>, size: Point): Point[] =>
  outline.map(([x, z]) => ({ x: x * size.x, z: z * size.z }));

export const whole =
  (shape: Shape) =>
  (size: Size): Placement[] => [{ shape, at: ORIGIN, size, rotation: 0 }];

export function colliders(size: Size, { model }: Detail): Placement[] {
  const scaled = ([x, y, z]: Triple, hand = 1) => ({ x: x * size.x * hand, y: y * size.y, z: z * size.z });
  return (model?.colliders ?? []).map((box) => ({
    shape: 'box',
    at: scaled(box.at, model?.flipped ? -1 : 1),
    size: scaled(box.size),
    rotation: 0,
  }));
}

/** Steady noise from 0 to 1, in integer arithmetic so that every machine grows the same trees. */
function scatter(...keys: number[]): number {
  const mixed = keys.reduce((hash, key) => Math.imul(hash ^ (key + 101), 0x9e3779b1) >>> 7, 2166136261);
  return (mixed % 1000) / 1000;
}

/** The layout is the same left and right, so a mirrored table gives the same sight lines. */
export function trees(size: Size, { outline }: Detail): Placement[] {
  const spacing = Math.max(size.y * 0.72, Math.max(size.x, size.z) / (outline ? 14 : 9));
  const edge = outline && outlineThrough(cornersIn(outline, size), ORIGIN);
  const hasRoom = (x: number, z: number) =>
    edge ? clearance(edge, { x, z }) < -spacing * 0.15 : Math.hypot(x / size.x, z / size.z) <= 0.43;
  const rows = Math.max(1, Math.round(size.z / spacing));
  return range(rows).flatMap((row) =>
    range(Math.ceil(size.x / spacing / 2)).flatMap((column) => {
      const offset = column + (row % 2) / 2;
      const x = offset && (offset + (scatter(row, column, 1) - 0.5) * 0.3) * spacing;
      const z = (row - (rows - 1) / 2 + (scatter(row, column, 2) - 0.5) * 0.4) * spacing;
      const height = size.y * (0.72 + 0.28 * scatter(row, column, 3));
      const crown = { x: height * 0.62, y: height, z: height * 0.62 };
      return (x ? [x, -x] : [0])
        .filter((side) => hasRoom(side, z))
        .map((side): Placement => ({
          shape: 'crown',
          at: { x: side, y: 0, z },
          size: crown,
          rotation: 0,
        }));
    }),
  );
}

/** The corners of a gutted building: tall at the back, low at the front. */
export function brokenWalls(size: Size): Placement[] {
  const thick = Math.min(0.35, size.x / 8, size.z / 8);
  const wall = (x: number, z: number, width: number, height: number, depth: number): Placement => ({
    shape: 'box',
    at: { x, y: 0, z },
    size: { x: width, y: size.y * height, z: depth },
    rotation: 0,
  });
  const [right, front] = [(size.x - thick) / 2, (size.z - thick) / 2];
  return [-1, 1].flatMap((side) => [
    wall(side * size.x * 0.34, -front, size.x * 0.32, 1, thick),
    wall(side * right, -size.z * 0.27, thick, 0.75, size.z * 0.46),
    wall(side * size.x * 0.36, front, size.x * 0.28, 0.4, thick),
  ]);
}

/** A hull, a bow towards +z, two engines and a bridge tower, in that order. Each is turned so that its x runs forward. */
export function ship(size: Size): Placement[] {
  const part = (
    shape: Shape,
    fore: number,
    aside: number,
    length: number,
    height: number,
    beam: number,
  ): Placement => ({
    shape,
    at: { x: aside * size.x, y: 0, z: fore * size.z },
    size: { x: length * size.z, y: height * size.y, z: beam * size.x },
    rotation: -90,
  });
  return [
    part('gable', -0.12, 0, 0.68, 0.66, 0.54),
    part('mound', 0.2, 0, 0.61, 0.5, 0.54),
    ...[-1, 1].map((side) => part('box', -0.25, side * 0.385, 0.42, 0.36, 0.23)),
    part('box', -0.16, 0, 0.13, 1, 0.22),
  ];
}
