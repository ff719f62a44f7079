/** Corners as x, y, z, and triangles as three places among them. */
export interface TriangleMesh {
  positions: ArrayLike<number>;
  indices: ArrayLike<number>;
}

/** Along each side of the mesh's bounds. */
export const CELLS = 40;
export const AXES = [0, 1, 2] as const;
export type Axis = (typeof AXES)[number];
export type Vector = [x: number, y: number, z: number];

const STRIDES = [1, CELLS, CELLS ** 2] as const;
const COUNT = CELLS ** 3;

export const cellAt = (x: number, y: number, z: number): number => x + CELLS * (y + CELLS * z);

export interface Voxels {
  filled: Uint8Array;
  /** Three to a cell, and measured in cells: how far the surface in it reaches. Infinite where there is none. */
  least: Float32Array;
  most: Float32Array;
}

const minus = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
const lengthOf = ([x, y, z]: Vector) => Math.sqrt(x * x + y * y + z * z);
const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

type Triangle = [Vector, Vector, Vector];

/** Stretched to fill the grid. */
function trianglesOf({ positions, indices }: TriangleMesh): Triangle[] {
  const corners = Array.from(indices, (index) => AXES.map((axis) => positions[index * 3 + axis] ?? NaN) as Vector);
  const triangles: Triangle[] = [];
  for (let first = 0; first + 3 <= corners.length; first += 3) {
    const triangle = corners.slice(first, first + 3) as Triangle;
    if (triangle.every((corner) => corner.every(Number.isFinite))) triangles.push(triangle);
  }
  const kept = triangles.flat();
  for (const axis of AXES) {
    const least = kept.reduce((low, corner) => Math.min(low, corner[axis]), Infinity);
    const span = kept.reduce((high, corner) => Math.max(high, corner[axis]), -Infinity) - least;
    for (const corner of kept) corner[axis] = span && ((corner[axis] - least) / span) * CELLS;
  }
  return triangles;
}

/** Visits points at most half a cell apart, in rows along the shortest side so that a sliver costs little. */
function sample(triangle: Triangle, visit: (point: Vector) => void): void {
  const sides = AXES.map((each) => lengthOf(minus(triangle[(each + 1) % 3]!, triangle[(each + 2) % 3]!)));
  const shortest = Math.min(...sides);
  const [apex, left, right] = AXES.map((each) => triangle[(sides.indexOf(shortest) + each) % 3]) as Triangle;
  const rows = Math.ceil(Math.max(...sides) * 2) || 1;
  const point: Vector = [0, 0, 0];
  for (let row = 0; row <= rows; row++) {
    const down = row / rows;
    const steps = Math.ceil(shortest * down * 2);
    for (let step = 0; step <= steps; step++) {
      const along = steps && (step / steps) * down;
      for (const axis of AXES) {
        point[axis] = apex[axis] + (left[axis] - apex[axis]) * down + (right[axis] - left[axis]) * along;
      }
      visit(point);
    }
  }
}

const cellOf = (along: number) => Math.max(0, Math.min(CELLS - 1, Math.floor(along)));

/** The cells that the surface passes through, and for each the mean of its outward normals. */
function surfaceOf(triangles: Triangle[]): Voxels & { facing: Float32Array } {
  const [least, most] = [new Float32Array(COUNT * 3).fill(Infinity), new Float32Array(COUNT * 3).fill(-Infinity)];
  const [facing, samples] = [new Float32Array(COUNT * 3), new Uint32Array(COUNT)];
  let volume = 0;
  for (const triangle of triangles) {
    const [a, b, c] = triangle;
    const normal = cross(minus(b, a), minus(c, a));
    const area = lengthOf(normal) || 1;
    for (const axis of AXES) volume += (a[axis] - CELLS / 2) * normal[axis];
    sample(triangle, (point) => {
      const cell = cellAt(cellOf(point[0]), cellOf(point[1]), cellOf(point[2]));
      samples[cell]!++;
      for (const axis of AXES) {
        const place = cell * 3 + axis;
        least[place] = Math.min(least[place]!, point[axis]);
        most[place] = Math.max(most[place]!, point[axis]);
        facing[place]! += normal[axis] / area;
      }
    });
  }
  // A mesh that is wound inside out has a volume below zero.
  const outward = volume < 0 ? -1 : 1;
  return {
    filled: Uint8Array.from(samples, (count) => Math.min(1, count)),
    ...{ least, most },
    facing: facing.map((total, place) => (total * outward) / (samples[Math.floor(place / 3)] || 1)),
  };
}

/**
 * A mesh as filled cells. It need not be watertight: a cell is inside if it is walled in on four sides and above, or
 * if it sees the back of a face in four directions of the six. Under an arch or in a yard, neither is so.
 */
export function voxelsOf(mesh: TriangleMesh): Voxels {
  const { filled, least, most, facing } = surfaceOf(trianglesOf(mesh));
  const [walls, backs] = [new Uint8Array(COUNT), new Uint8Array(COUNT)];
  for (const axis of AXES) {
    for (let line = 0; line < CELLS ** 2; line++) {
      const start = (line % CELLS) * STRIDES[(axis + 1) % 3]! + Math.floor(line / CELLS) * STRIDES[(axis + 2) % 3]!;
      for (const looking of [-1, 1]) {
        let seen = -1;
        for (let step = 0; step < CELLS; step++) {
          const cell = start + (looking < 0 ? step : CELLS - 1 - step) * STRIDES[axis];
          if (filled[cell]) seen = cell;
          else if (seen >= 0) {
            if (axis !== 1 || looking > 0) walls[cell]!++;
            if (facing[seen * 3 + axis]! * looking > 0.3) backs[cell]!++;
          }
        }
      }
    }
  }
  return { filled: filled.map((own, cell) => own || Number(walls[cell] === 5 || backs[cell]! >= 4)), least, most };
}
