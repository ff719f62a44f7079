import { Vector3 } from 'three/src/math/Vector3.js';
import { counting, trianglesIn, verticesIn, type Mesh } from '../model';
import { firstTwins, withTriangles, withVertices } from './vertices';

/** Faces that meet more sharply than this keep a hard edge, as armour plates should. */
const CREASE = Math.cos((40 * Math.PI) / 180);

const [corner, edge] = [new Vector3(), new Vector3()];

/** Out of a triangle's face, and twice as long as its area. */
function outOf({ indices, positions }: Mesh, triangle: number, result: Vector3): Vector3 {
  corner.fromArray(positions, indices[triangle * 3]! * 3);
  edge.fromArray(positions, indices[triangle * 3 + 2]! * 3).sub(corner);
  return result
    .fromArray(positions, indices[triangle * 3 + 1]! * 3)
    .sub(corner)
    .cross(edge);
}

export function areaOf(mesh: Mesh): number {
  const out = new Vector3();
  let area = 0;
  for (let triangle = 0; triangle < trianglesIn(mesh); triangle++) area += outOf(mesh, triangle, out).length() / 2;
  return area;
}

export function withoutSlivers(mesh: Mesh): Mesh {
  const out = new Vector3();
  return withTriangles(
    mesh,
    mesh.indices.filter((_, at) => outOf(mesh, Math.floor(at / 3), out).lengthSq() > 0),
  );
}

/** Smooth over curves and sharp at edges. Every corner gets a vertex of its own. */
export function withCreasedNormals(mesh: Mesh): Mesh {
  const { indices, positions } = mesh;
  const twins = firstTwins({ indices, positions });
  const faces = Array.from({ length: trianglesIn(mesh) }, (_, triangle) => {
    const weighted = outOf(mesh, triangle, new Vector3());
    return { weighted, unit: weighted.clone().normalize() };
  });
  const around = Array.from({ length: verticesIn(mesh) }, (): typeof faces => []);
  indices.forEach((vertex, at) => around[twins[vertex]!]!.push(faces[Math.floor(at / 3)]!));

  const [normals, normal] = [new Float32Array(indices.length * 3), new Vector3()];
  indices.forEach((vertex, at) => {
    const own = faces[Math.floor(at / 3)]!.unit;
    normal.set(0, 0, 0);
    for (const { unit, weighted } of around[twins[vertex]!]!) if (unit.dot(own) > CREASE) normal.add(weighted);
    normal.normalize().toArray(normals, at * 3);
  });
  return { ...withVertices(mesh, indices, counting(indices.length)), normals };
}

/** Nothing, if any has no direction: some exporters write zeros. */
export function unitNormals({ normals }: Mesh): Float32Array | undefined {
  if (!normals) return undefined;
  const [result, normal] = [new Float32Array(normals.length), new Vector3()];
  for (let at = 0; at < normals.length; at += 3) {
    const length = normal.fromArray(normals, at).length();
    if (!(length > 0 && length < Infinity)) return undefined;
    normal.divideScalar(length).toArray(result, at);
  }
  return result;
}
