import { Accessor } from '@gltf-transform/core';
import { sum } from '#shared/engine/collections';
import { damaged, limitTriangles, Unusable } from '../../unusable';
import type { Container } from './container';
import { item, MOST_OBJECTS, TOO_MANY_OBJECTS, type Outline } from './outline';

const LARGEST_UNPACKED = 500_000_000;
const DEEPEST_NODE = 500;
export const [TRIANGLES, STRIP, FAN] = [4, 5, 6];

type Span = Pick<Outline['bufferViews'][number], 'buffer' | 'byteOffset' | 'byteLength'>;

export const trianglesOf = (mode: number, corners: number): number =>
  mode === TRIANGLES ? Math.floor(corners / 3) : mode === STRIP || mode === FAN ? Math.max(0, corners - 2) : 0;

function bytesOf({ resources }: Container, { buffer, byteOffset, byteLength }: Span): Uint8Array {
  const bytes = resources[`buffer-${buffer}`]?.subarray(byteOffset, byteOffset + byteLength);
  if (bytes?.length !== byteLength) throw damaged(`buffer ${buffer} is shorter than it should be`);
  return bytes;
}

/** The nodes that are shown: those of the scene, or all if there is none. */
export function shownNodes({ nodes, scenes, scene }: Outline): number[] {
  const parents = new Map<number, number>();
  nodes.forEach(({ children }, parent) => children.forEach((child) => parents.set(child, parent)));
  const roots = new Set(scenes[scene]?.nodes);
  return [...nodes.keys()].filter((node) => {
    let isShown = scenes[scene] === undefined;
    for (let at: number | undefined = node, depth = 0; at !== undefined; at = parents.get(at)) {
      if (++depth > DEEPEST_NODE) throw damaged(`its nodes go round in a circle, or are over ${DEEPEST_NODE} deep`);
      isShown ||= roots.has(at);
    }
    return isShown;
  });
}

function checkTriangles(json: Outline): void {
  const countOf = (accessor?: number) =>
    accessor === undefined ? 0 : item(json.accessors, accessor, 'accessor').count;
  const meshes = json.meshes.map(({ primitives }) => ({
    parts: primitives.length,
    triangles: sum(
      primitives.map(({ mode, indices, attributes }) => trianglesOf(mode, countOf(indices ?? attributes['POSITION']))),
    ),
  }));
  const placed = shownNodes(json).flatMap((at) => {
    const { mesh, extensions } = item(json.nodes, at, 'node');
    const copies = Object.values(extensions?.EXT_mesh_gpu_instancing?.attributes ?? {}).map(countOf);
    if (new Set(copies).size > 1) throw damaged(`the instances of node ${at} differ in number`);
    return mesh === undefined ? [] : [{ ...item(meshes, mesh, 'mesh'), copies: copies[0] ?? 1 }];
  });
  limitTriangles(sum(placed.map(({ triangles, copies }) => triangles * copies)));
  if (sum(placed.map(({ parts, copies }) => Math.max(1, parts) * copies)) > MOST_OBJECTS)
    throw new Unusable(TOO_MANY_OBJECTS);
}

/** Draco gives its own counts, which need not be the accessors'. They follow its header, unless metadata does. */
function dracoFaces(bytes: Uint8Array): number {
  const [major = 0, minor = 0, , isEdgebreaker, , flags = 0] = bytes.subarray(5, 11);
  if (major * 10 + minor < 22 || flags & 0x80) return 0;
  let at = isEdgebreaker ? 12 : 11;
  function varint(): number {
    let value = 0;
    for (let scale = 1, more = true; more && scale < 2 ** 35; scale *= 128) {
      const byte = bytes[at++] ?? 0;
      value += (byte & 127) * scale;
      more = byte > 127;
    }
    return value;
  }
  const [first, second] = [varint(), varint()];
  const [faces, points] = isEdgebreaker ? [second, first] : [first, second];
  return Math.max(faces, points / 3);
}

function checkDraco(container: Container): void {
  const { meshes, bufferViews } = container.json;
  const views = meshes.flatMap(({ primitives }) =>
    primitives.flatMap(({ extensions }) => extensions?.KHR_draco_mesh_compression?.bufferView ?? []),
  );
  limitTriangles(sum(views.map((view) => dracoFaces(bytesOf(container, item(bufferViews, view, 'buffer view'))))));
}

function checkBytes(container: Container): void {
  const { bufferViews, accessors, images } = container.json;
  const views = bufferViews.map((view) => {
    const packed = view.extensions?.EXT_meshopt_compression;
    const { length } = bytesOf(container, packed ?? view);
    const unpacked = packed ? packed.count * packed.byteStride : 0;
    return { length: packed ? unpacked : length, unpacked, stride: view.byteStride };
  });
  const arrays = accessors.map(({ bufferView, byteOffset, count, type, componentType, sparse }, at) => {
    const width = Accessor.getElementSize(type) * Accessor.getComponentSize(componentType);
    const view = bufferView === undefined ? undefined : item(views, bufferView, 'buffer view');
    const overruns = view && byteOffset + (count - 1) * (view.stride ?? width) + width > view.length;
    if (overruns || (sparse && sparse.count > count)) throw damaged(`accessor ${at} runs past the end of its data`);
    return count * width;
  });
  const pictures = images.map(({ bufferView }) => views[Number(bufferView)]?.length ?? 0);
  if (sum([...views.map(({ unpacked }) => unpacked), ...arrays, ...pictures]) > LARGEST_UNPACKED)
    throw new Unusable(`The model unpacks to more than the limit of ${LARGEST_UNPACKED / 1e6} MB.`);
}

/** Holds what a file says of itself against the limits and against its length, before anything is unpacked. */
export function checkClaims(container: Container): void {
  checkTriangles(container.json);
  checkDraco(container);
  checkBytes(container);
}
