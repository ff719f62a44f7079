import type { Accessor, Primitive } from '@gltf-transform/core';
import { Vector2 } from 'three/src/math/Vector2.js';
import { counting, type Part } from '../../model';
import { usedBy } from '../../shape/vertices';
import { damaged, limitTriangles } from '../../unusable';
import { FAN, TRIANGLES, trianglesOf } from './claims';
import type { Finish } from './material';

/** A part where it was modelled, with the four joints that pull on each vertex if it has a skin. */
export interface LoosePart extends Part {
  joints?: Float32Array;
  weights?: Float32Array;
}

function trianglesFrom(mode: number, corners: ArrayLike<number>): Uint32Array {
  const count = trianglesOf(mode, corners.length);
  limitTriangles(count);
  const indices = new Uint32Array(count * 3);
  for (let at = 0; at < indices.length; at++) {
    const [triangle, corner] = [Math.floor(at / 3), at % 3];
    if (mode === TRIANGLES) indices[at] = corners[at]!;
    else if (mode === FAN) indices[at] = corners[corner && triangle + corner]!;
    else indices[at] = corners[triangle + (triangle % 2 ? 2 - corner : corner)]!;
  }
  return indices;
}

/** As plain numbers, however they were quantised. A colour with no opacity gets a 1. */
function valuesOf(accessor: Accessor, width: number, rows: number[]): Float32Array {
  const [values, element] = [new Float32Array(rows.length * width), [] as number[]];
  rows.forEach((row, at) => {
    accessor.getElement(row, element);
    for (let column = 0; column < width; column++) values[at * width + column] = element[column] ?? 1;
  });
  return values;
}

export function partOf(primitive: Primitive, { look, mapping }: Finish): LoosePart | undefined {
  const positions = primitive.getAttribute('POSITION');
  if (!positions) return undefined;
  const vertices = positions.getCount();
  const triangles = trianglesFrom(primitive.getMode(), primitive.getIndices()?.getArray() ?? counting(vertices));
  if (triangles.some((vertex) => vertex >= vertices)) throw damaged('a triangle names a vertex that is not there');
  const { used, indices } = usedBy(triangles, vertices);
  function read(name: string, width: number) {
    const accessor = primitive.getAttribute(name);
    return accessor && accessor.getCount() >= vertices ? valuesOf(accessor, width, used) : undefined;
  }

  const [uvs, point] = [mapping && read(mapping.attribute, 2), new Vector2()];
  for (let at = 0; mapping && uvs && at < uvs.length; at += 2)
    point.fromArray(uvs, at).applyMatrix3(mapping.matrix).toArray(uvs, at);
  const colours = read('COLOR_0', 4);
  return {
    indices,
    positions: valuesOf(positions, 3, used),
    normals: read('NORMAL', 3),
    uvs,
    colours,
    joints: read('JOINTS_0', 4),
    weights: read('WEIGHTS_0', 4),
    look: colours && !primitive.getMaterial() ? { ...look, colour: [1, 1, 1, 1] } : look,
  };
}
