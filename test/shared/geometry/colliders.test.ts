import fc from 'fast-check';
import { BoxGeometry, ExtrudeGeometry, PlaneGeometry, Shape, SphereGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { describe, expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { MOST_COLLIDERS, terrainModelSchema } from '#shared/formats/model';
import { collidersFor } from '#shared/geometry/colliders';
import { between } from './scenes';

const WHOLE = [{ at: [0, 0, 0], size: [1, 1, 1] }];

const block = ([x, y, z], [width, height, depth]) =>
  new BoxGeometry(width, height, depth).translate(x + width / 2, y + height / 2, z + depth / 2);

function meshOf(...parts) {
  const { attributes, index } = mergeGeometries(parts);
  return { positions: attributes.position.array, indices: [...(index?.array ?? range(attributes.position.count))] };
}

/** The point is in shares of the bounds, from their least corner. */
const holds = (colliders, point, margin = 0) =>
  colliders.some(({ at, size }) =>
    [at[0] + 0.5, at[1] + size[1] / 2, at[2] + 0.5].every(
      (middle, axis) => Math.abs(point[axis] - middle) <= size[axis] / 2 + margin,
    ),
  );

const topsOf = (colliders) => colliders.map(({ at, size }) => at[1] + size[1]);

function roundArch() {
  const front = new Shape().moveTo(0, 0).lineTo(2, 0).lineTo(2, 4).absarc(5, 4, 3, Math.PI, 0, true);
  return new ExtrudeGeometry(front.lineTo(8, 0).lineTo(10, 0).lineTo(10, 10).lineTo(0, 10), { bevelEnabled: false });
}

describe.each(['coarse', 'fine'])('%s colliders', (detail) => {
  it('make one box of a box, wherever it lies', () => {
    expect(collidersFor(meshOf(block([-40, 7, 3], [200, 3, 31])), detail)).toEqual(WHOLE);
  });

  it.each(range(6))('make one box of a box that lacks face %i', (face) => {
    const { positions, indices } = meshOf(block([0, 0, 0], [4, 3, 2]));

    expect(collidersFor({ positions, indices: indices.toSpliced(face * 6, 6) }, detail)).toEqual(WHOLE);
  });

  it('keep the corner of an L', () => {
    const colliders = collidersFor(meshOf(block([0, 0, 0], [10, 4, 3]), block([0, 0, 3], [3, 4, 7])), detail);

    expect(topsOf(colliders)).toEqual([1, 1]);
    expect(holds(colliders, [0.35, 0.5, 0.35])).toBe(false);
  });

  it.each([
    ['outwards', (indices) => indices],
    ['inwards', (indices) => indices.toReversed()],
  ])('keep the opening of an arch whose faces look %s', (_, wound) => {
    const { positions, indices } = meshOf(roundArch());

    const colliders = collidersFor({ positions, indices: wound(indices) }, detail);

    for (const x of [0.27, 0.5, 0.73]) expect(holds(colliders, [x, 0.3, 0.5])).toBe(false);
    for (const point of [
      [0.1, 0.3, 0.5],
      [0.9, 0.3, 0.5],
      [0.5, 0.85, 0.5],
    ])
      expect(holds(colliders, point)).toBe(true);
  });

  it('leave a walled yard open', () => {
    const walls = [0, 9].flatMap((at) => [block([at, 0, 0], [1, 3, 10]), block([1, 0, at], [8, 3, 1])]);

    const colliders = collidersFor(meshOf(...walls), detail);

    expect(colliders).toHaveLength(4);
    expect(holds(colliders, [0.5, 0.5, 0.5])).toBe(false);
  });

  it('put a low roof at its true height', () => {
    const colliders = collidersFor(meshOf(block([0, 0, 0], [3, 10, 4]), block([3, 0, 0], [7, 4.13, 4])), detail);

    expect(Math.min(...topsOf(colliders))).toBeCloseTo(0.413, 3);
  });
});

it('gives one box when asked for a block, and more when asked for more', () => {
  const ball = meshOf(new SphereGeometry());
  const [coarse, fine] = ['coarse', 'fine'].map((detail) => collidersFor(ball, detail).length);

  expect(collidersFor(ball, 'block')).toEqual(WHOLE);
  expect(fine).toBeGreaterThan(coarse);
});

it.each([
  ['no triangles', { positions: [], indices: [] }],
  ['a sheet', meshOf(new PlaneGeometry())],
  ['one point', { positions: [1, 1, 1], indices: [0, 0, 0] }],
  ['corners that are not numbers', { positions: [0, 0, 0, 1, NaN, 0, 0, 1, 1], indices: [0, 1, 2, 0, 2, 7] }],
])('gives colliders that a map can hold for %s', (_, mesh) => {
  expect(terrainModelSchema.shape.colliders.safeParse(collidersFor(mesh, 'fine')).error).toBeUndefined();
});

const triple = (least, most) => fc.tuple(...range(3).map(() => between(least, most)));
const heaps = fc.array(fc.tuple(triple(0, 10), triple(0.05, 6), between(0, 3)), { minLength: 1, maxLength: 12 });

it('holds every part of any heap of turned blocks, with or without holes, the same way each time', () => {
  fc.assert(
    fc.property(heaps, fc.constantFrom('coarse', 'fine'), fc.boolean(), (heap, detail, holed) => {
      const { positions, indices: all } = meshOf(...heap.map(([at, size, turn]) => block(at, size).rotateY(turn)));
      const indices = all.filter((_, place) => !holed || Math.floor(place / 3) % 5 > 0);
      const corners = indices.map((index) => [...positions.subarray(index * 3, index * 3 + 3)]);
      const ends = range(3).map((axis) => [Math.min, Math.max].map((end) => end(...corners.map((at) => at[axis]))));
      const share = (point) => ends.map(([least, most], axis) => (point[axis] - least) / (most - least));
      const middles = range(corners.length / 3).map((face) =>
        range(3).map(
          (axis) => (corners[face * 3][axis] + corners[face * 3 + 1][axis] + corners[face * 3 + 2][axis]) / 3,
        ),
      );

      const colliders = collidersFor({ positions, indices }, detail);

      expect(terrainModelSchema.shape.colliders.safeParse(colliders).error).toBeUndefined();
      expect(colliders.length).toBeLessThanOrEqual(detail === 'fine' ? MOST_COLLIDERS : 8);
      expect(corners.filter((corner) => !holds(colliders, share(corner), 0.001))).toEqual([]);
      expect(middles.filter((middle) => !holds(colliders, share(middle), 0.013))).toEqual([]);
      expect(collidersFor({ positions, indices }, detail)).toEqual(colliders);
    }),
    { seed: 7, numRuns: 10 },
  );
});

it('leaves no slit between the storeys of any stepped tower', () => {
  fc.assert(
    fc.property(fc.array(between(1, 4), { minLength: 2, maxLength: 4 }), (storeys) => {
      let floor = 0;
      const parts = storeys.map((height, level) =>
        block([level, (floor += height) - height, level], [10 - level * 2, height, 10 - level * 2]),
      );

      const colliders = collidersFor(meshOf(...parts), 'fine');

      expect(range(1000).filter((step) => !holds(colliders, [0.5, step / 1000, 0.5], 1e-9))).toEqual([]);
    }),
    { seed: 11, numRuns: 10 },
  );
});
