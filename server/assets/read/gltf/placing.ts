import type { Node, Skin } from '@gltf-transform/core';
import type { InstancedMesh } from '@gltf-transform/extensions';
import { Matrix3 } from 'three/src/math/Matrix3.js';
import { Matrix4 } from 'three/src/math/Matrix4.js';
import { Quaternion } from 'three/src/math/Quaternion.js';
import { Vector3 } from 'three/src/math/Vector3.js';
import { verticesIn, type Part } from '../../model';
import type { LoosePart } from './primitive';

const worldOf = (node: Node) => new Matrix4().fromArray(node.getWorldMatrix());

/** Where each copy of a node's mesh stands. */
export function placesOf(node: Node): Matrix4[] {
  const [world, copies] = [worldOf(node), node.getExtension<InstancedMesh>('EXT_mesh_gpu_instancing')];
  const count = copies?.listAttributes()[0]?.getCount();
  if (!copies || count === undefined) return [world];
  return Array.from({ length: count }, (_, at) => {
    const read = (name: string, otherwise: number[]) => copies.getAttribute(name)?.getElement(at, []) ?? otherwise;
    const shift = new Vector3().fromArray(read('TRANSLATION', [0, 0, 0]));
    const turn = new Quaternion().fromArray(read('ROTATION', [0, 0, 0, 1]));
    return new Matrix4().compose(shift, turn, new Vector3().fromArray(read('SCALE', [1, 1, 1]))).premultiply(world);
  });
}

/** How each joint moves its vertices, in the pose that the file is saved in. */
export const poseOf = (skin: Skin): Matrix4[] =>
  skin.listJoints().map((joint, at) => {
    const unbinding = skin.getInverseBindMatrices()?.getElement(at, [] as number[]);
    return unbinding ? worldOf(joint).multiply(new Matrix4().fromArray(unbinding)) : worldOf(joint);
  });

function blend({ joints, weights }: LoosePart, pose: Matrix4[], vertex: number, result: Matrix4): Matrix4 | undefined {
  let total = 0;
  result.elements.fill(0);
  for (let at = vertex * 4; joints && weights && at < vertex * 4 + 4; at++) {
    const [joint, weight] = [pose[joints[at]!], weights[at]!];
    if (!joint || !(weight > 0)) continue;
    for (let cell = 0; cell < 16; cell++) result.elements[cell]! += joint.elements[cell]! * weight;
    total += weight;
  }
  return total > 0 ? result.multiplyScalar(1 / total) : undefined;
}

/** The part with its transform baked in. A skinned vertex follows its joints instead. */
export function placed(part: LoosePart, place: Matrix4, pose?: Matrix4[]): Part {
  const [positions, normals] = [part.positions.slice(), part.normals?.slice()];
  const [point, blended, turning] = [new Vector3(), new Matrix4(), new Matrix3().getNormalMatrix(place)];
  let isMirrored = false;
  for (let vertex = 0; vertex < verticesIn(part); vertex++) {
    const matrix = (pose && blend(part, pose, vertex, blended)) ?? place;
    if (vertex === 0) isMirrored = matrix.determinant() < 0;
    point
      .fromArray(positions, vertex * 3)
      .applyMatrix4(matrix)
      .toArray(positions, vertex * 3);
    if (!normals) continue;
    if (pose) turning.getNormalMatrix(matrix);
    point
      .fromArray(normals, vertex * 3)
      .applyNormalMatrix(turning)
      .toArray(normals, vertex * 3);
  }
  const { indices, uvs, colours, look } = part;
  return { positions, normals, uvs, colours, look, indices: isMirrored ? indices.toReversed() : indices };
}
