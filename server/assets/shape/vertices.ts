import { sum } from '#shared/engine/collections';
import { ATTRIBUTES, verticesIn, WIDTHS, type Mesh } from '../model';

export function picked(values: ArrayLike<number>, width: number, rows: ArrayLike<number>): Float32Array {
  const result = new Float32Array(rows.length * width);
  for (let row = 0, to = 0; row < rows.length; row++) {
    for (let at = 0, from = rows[row]! * width; at < width; at++) result[to++] = values[from + at]!;
  }
  return result;
}

/** A mesh of these vertices, in this order. */
export function withVertices(mesh: Mesh, vertices: ArrayLike<number>, indices: Uint32Array): Mesh {
  const result: Mesh = { indices, positions: mesh.positions };
  for (const name of ATTRIBUTES) result[name] = (mesh[name] && picked(mesh[name], WIDTHS[name], vertices))!;
  return result;
}

/** The vertices that are used, and the same triangles counted among those alone. */
export function usedBy(old: Uint32Array, vertices: number): { used: number[]; indices: Uint32Array } {
  const [placesFromOne, used] = [new Uint32Array(vertices), [] as number[]];
  const indices = old.map((vertex) => (placesFromOne[vertex] ||= used.push(vertex)) - 1);
  return { used, indices };
}

export function withTriangles(mesh: Mesh, triangles: Uint32Array): Mesh {
  const { used, indices } = usedBy(triangles, verticesIn(mesh));
  return withVertices(mesh, used, indices);
}

const float = new Float32Array(1);
const floatBits = new Uint32Array(float.buffer);

/** For each vertex, the first that is the same in every way. */
export function firstTwins(mesh: Mesh): Uint32Array {
  const columns = ATTRIBUTES.flatMap((name) => (mesh[name] ? [{ values: mesh[name], width: WIDTHS[name] }] : []));
  function hashOf(vertex: number) {
    let hash = 0;
    for (const { values, width } of columns) {
      for (let at = vertex * width; at < (vertex + 1) * width; at++) {
        // Adding zero turns -0 into 0.
        float[0] = values[at]! + 0;
        hash = Math.imul(hash ^ floatBits[0]! ^ (floatBits[0]! >>> 15), 0x5bd1e995);
        hash ^= hash >>> 13;
      }
    }
    return hash;
  }
  function areSame(one: number, other: number) {
    for (const { values, width } of columns) {
      for (let at = 0; at < width; at++) if (values[one * width + at] !== values[other * width + at]) return false;
    }
    return true;
  }

  const twins = new Uint32Array(verticesIn(mesh));
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(twins.length * 1.5 + 1))).fill(-1);
  const mask = slots.length - 1;
  for (let vertex = 0; vertex < twins.length; vertex++) {
    let slot = hashOf(vertex) & mask;
    while (slots[slot]! >= 0 && !areSame(slots[slot]!, vertex)) slot = (slot + 1) & mask;
    if (slots[slot]! < 0) slots[slot] = vertex;
    twins[vertex] = slots[slot]!;
  }
  return twins;
}

export function welded(mesh: Mesh): Mesh {
  const twins = firstTwins(mesh);
  return withTriangles(
    mesh,
    mesh.indices.map((vertex) => twins[vertex]!),
  );
}

/** Keeps the attributes that all of them have. */
export function joined(meshes: Mesh[]): Mesh {
  if (meshes.length === 1) return meshes[0]!;
  const vertices = sum(meshes.map(verticesIn));
  const indices = new Uint32Array(sum(meshes.map((mesh) => mesh.indices.length)));
  const whole: Mesh = { indices, positions: new Float32Array() };
  const shared = ATTRIBUTES.filter((name) => meshes.every((mesh) => mesh[name]));
  for (const name of shared) whole[name] = new Float32Array(vertices * WIDTHS[name]);
  let [first, corner] = [0, 0];
  for (const mesh of meshes) {
    for (const name of shared) whole[name]?.set(mesh[name] ?? [], first * WIDTHS[name]);
    for (const vertex of mesh.indices) indices[corner++] = first + vertex;
    first += verticesIn(mesh);
  }
  return whole;
}
