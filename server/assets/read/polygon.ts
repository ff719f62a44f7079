import { Earcut } from 'three/src/extras/Earcut.js';

/** Seen along the axis that it faces most, so that it turns anticlockwise. */
function flattened(vertices: number[], positions: number[]): number[] {
  const along = (corner: number, axis: number) => positions[vertices[corner % vertices.length]! * 3 + (axis % 3)]!;
  const areas = [0, 1, 2].map((axis) =>
    vertices.reduce(
      (area, _, at) =>
        area + along(at, axis + 1) * along(at + 1, axis + 2) - along(at + 1, axis + 1) * along(at, axis + 2),
      0,
    ),
  );
  const axis = areas.reduce((best, area, at) => (Math.abs(area) > Math.abs(areas[best]!) ? at : best), 0);
  const flat: number[] = [];
  for (let at = 0; at < vertices.length; at++)
    flat.push(along(at, axis + 1), along(at, axis + 2) * Math.sign(areas[axis]!));
  return flat;
}

function turnAt(flat: number[], a: number, b: number, c: number): number {
  const [x, y] = [flat[a * 2]!, flat[a * 2 + 1]!];
  return (flat[b * 2]! - x) * (flat[c * 2 + 1]! - y) - (flat[b * 2 + 1]! - y) * (flat[c * 2]! - x);
}

const TRIANGLE = [0, 1, 2];

/** A face of n corners, concave or not, as n - 2 triangles of its corners' places, wound as it is. */
export function triangulated(vertices: number[], positions: number[]): number[] {
  if (vertices.length === 3) return TRIANGLE;
  const [flat, fan] = [flattened(vertices, positions), [] as number[]];
  let isFanSound = true;
  for (let at = 1; at < vertices.length - 1; at++) {
    fan.push(0, at, at + 1);
    isFanSound &&= turnAt(flat, 0, at, at + 1) >= 0;
  }
  if (isFanSound) return fan;
  // Earcut skips corners that lie in line. Triangles with no area keep the count true.
  const ears = Earcut.triangulate(flat, [], 2);
  return fan.map((_, at) => ears[at] ?? 0);
}
