import { Document, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer';
import sharp from 'sharp';
import { range } from '#shared/engine/collections';
import { convert } from '../../../server/assets/convert';
import { sourceOf } from '../../../server/assets/sources';

const CORNERS = range(8).map((n) => [n & 1, n & 2, (n & 4) * 0.75]);
const SIDES = ['0231', '4576', '0154', '2673', '0462', '1375'].map((side) => [...side].map(Number));
const halves = ([a, b, c, d]) => [
  [a, b, c],
  [a, c, d],
];

/** 1 x 2 x 3, as twelve triangles of three points. */
export const BOX = SIDES.flatMap(halves).map((triangle) => triangle.map((n) => CORNERS[n]));

export const BOX_OBJ = [
  ...CORNERS.map((corner) => `v ${corner.join(' ')}`),
  ...SIDES.map((side) => `f ${side.map((n) => n + 1).join(' ')}`),
  '',
].join('\n');

/** A gently rolling square, of twice `cells` squared triangles. */
export function hills(cells) {
  const point = (x, y) => [x, y, Math.sin(x / 9) * Math.cos(y / 7) * 3];
  const cell = (x, y) => halves([point(x, y), point(x + 1, y), point(x + 1, y + 1), point(x, y + 1)]);
  return range(cells ** 2).flatMap((n) => cell(n % cells, Math.floor(n / cells)));
}

export function binaryStl(triangles = BOX, header = '') {
  const bytes = Buffer.alloc(84 + 50 * triangles.length);
  bytes.write(header);
  bytes.writeUInt32LE(triangles.length, 80);
  triangles.forEach((triangle, n) => triangle.flat().forEach((x, at) => bytes.writeFloatLE(x, 96 + n * 50 + at * 4)));
  return bytes;
}

const facet = (triangle) =>
  `facet normal 0 0 0\n outer loop\n${triangle.map((point) => `  vertex ${point.join(' ')}\n`).join('')} endloop\nendfacet\n`;

export const BOX_STL = `solid vertex of a box\n${BOX.map(facet).join('')}endsolid vertex of a box\n`;

export const picture = (width = 4, height = 4, background = 'red') =>
  sharp({ create: { width, height, channels: 3, background } });

/** A document that holds the box, for a test to change. */
export function boxScene() {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, values, Kind = Float32Array) =>
    document.createAccessor('', buffer).setType(type).setArray(Kind.from(values));
  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', accessor('VEC3', CORNERS.flat()))
    .setAttribute(
      'TEXCOORD_0',
      accessor(
        'VEC2',
        CORNERS.flatMap(([x, y]) => [x, y / 2]),
      ),
    )
    .setIndices(accessor('SCALAR', SIDES.flatMap(halves).flat(), Uint16Array));
  const mesh = document.createMesh().addPrimitive(primitive);
  const node = document.createNode().setMesh(mesh);
  const scene = document.createScene().addChild(node);
  const textured = (image) =>
    document.createMaterial().setBaseColorTexture(document.createTexture().setImage(image).setMimeType('image/png'));
  return { document, scene, node, mesh, primitive, accessor, textured };
}

await MeshoptEncoder.ready;
const io = new NodeIO()
  .registerExtensions(ALL_EXTENSIONS)
  .registerDependencies({ 'meshopt.encoder': MeshoptEncoder, 'draco3d.encoder': await draco.createEncoderModule() });

export const glbOf = ({ document }) => io.writeBinary(document);

/** As text with its side files, after a change to its JSON. */
export async function gltfOf({ document }, change = () => {}) {
  const { json, resources } = await io.writeJSON(document, { basename: 'box' });
  change(json, resources);
  return { 'box.gltf': JSON.stringify(json), ...resources };
}

export const converted = (files) =>
  convert(Object.entries(files).map(([name, content]) => sourceOf({ name, bytes: Buffer.from(content) })));

/** What was stored, read with no extension or decoder. */
export async function opened({ content }) {
  const root = (await new NodeIO().readBinary(content)).getRoot();
  return { root, primitives: root.listMeshes().flatMap((mesh) => mesh.listPrimitives()) };
}
