import { EXTMeshGPUInstancing, EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import { zipSync } from 'fflate';
import sharp from 'sharp';
import { Triangle, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { describe, expect, it } from 'vitest';
import { range, sum } from '#shared/engine/collections';
import { MODEL_BUDGET, PICTURE_SIDE } from '#shared/protocol/assets';
import { BOX, BOX_OBJ, BOX_STL, binaryStl, boxScene, converted, glbOf, gltfOf, hills, opened, picture } from './files';

const png = await picture().png().toBuffer();
const near = (size) => size.map((side) => expect.closeTo(side, 2));
const asBox = { kind: 'model', triangles: { found: 12, kept: 12 }, size: near([1, 2, 3]), warnings: [] };
const elements = (accessor) => range(accessor.getCount()).map((at) => accessor.getElement(at, []));

async function trianglesOf(result) {
  return (await opened(result)).primitives.flatMap((primitive) => {
    const [points, indices] = [elements(primitive.getAttribute('POSITION')), primitive.getIndices().getArray()];
    const corner = (at) => new Vector3(...points[indices[at]]);
    return range(indices.length / 3).map((n) => new Triangle(corner(n * 3), corner(n * 3 + 1), corner(n * 3 + 2)));
  });
}

/** Positive only if the faces of a closed shape look outwards. */
const volumeOf = async (result) => sum((await trianglesOf(result)).map(({ a, b, c }) => a.dot(b.cross(c)) / 6));

function packed(Extension) {
  const box = boxScene();
  box.document.createExtension(Extension).setRequired(true);
  return box;
}

function instanced(count) {
  const box = boxScene();
  const copies = box.document.createExtension(EXTMeshGPUInstancing).createInstancedMesh();
  copies.setAttribute(
    'TRANSLATION',
    box.accessor(
      'VEC3',
      range(count).flatMap((n) => [n * 2, 0, 0]),
    ),
  );
  box.node.setExtension('EXT_mesh_gpu_instancing', copies);
  return box;
}

function texturedBox(image = png) {
  const box = boxScene();
  box.primitive.setMaterial(box.textured(image));
  return box;
}

describe('a model is read', () => {
  const inline = (json, files) =>
    (json.buffers[0].uri = `data:application/octet-stream;base64,${Buffer.from(files['box.bin']).toString('base64')}`);

  it.each([
    ['a binary STL', () => ({ 'box.stl': binaryStl() })],
    ['a binary STL that opens with "solid"', () => ({ 'BOX.STL': binaryStl(BOX, 'solid box') })],
    [
      'a binary STL with bytes to spare',
      () => ({ 'box.stl': Buffer.concat([binaryStl(BOX, 'solid'), Buffer.alloc(3)]) }),
    ],
    ['a text STL', () => ({ 'box.stl': BOX_STL })],
    [
      'a text STL in capitals and UTF-16',
      () => ({ 'box.stl': Buffer.from(`\ufeff${BOX_STL.toUpperCase()}`, 'utf16le') }),
    ],
    ['an OBJ of quads', () => ({ 'box.obj': BOX_OBJ })],
    [
      'an OBJ that counts backwards',
      () => ({ 'box.obj': BOX_OBJ.replace(/^f.*/gm, (f) => f.replace(/\d/g, (n) => n - 9)) }),
    ],
    ['an OBJ with decimal commas and joined lines', () => ({ 'box.obj': BOX_OBJ.replace('v 1 ', 'v 1,0 \\\r\n') })],
    ['a file with no ending', () => ({ box: BOX_OBJ })],
    ['a GLB', async () => ({ 'box.glb': await glbOf(boxScene()) })],
    ['a GLB with Draco', async () => ({ 'box.glb': await glbOf(packed(KHRDracoMeshCompression)) })],
    ['a GLB with meshopt', async () => ({ 'box.glb': await glbOf(packed(EXTMeshoptCompression)) })],
    ['a glTF with side files', () => gltfOf(texturedBox())],
    ['a glTF with its data inside', async () => ({ 'box.gltf': (await gltfOf(boxScene(), inline))['box.gltf'] })],
    [
      'a zip',
      () => ({ 'kit.zip': zipSync({ 'kit/box.stl': binaryStl(), '__MACOSX/kit/._box.stl': png, 'a.png': png }) }),
    ],
  ])('from %s', async (_, files) => {
    const result = await converted(await files());
    expect(result).toMatchObject(asBox);
    expect(await volumeOf(result)).toBeCloseTo(6, 1);
  });

  it('with side files found by their last name alone, wherever it says they are', async () => {
    const { 'box.bin': bin, ...files } = await gltfOf(texturedBox(), (json) => {
      json.buffers[0].uri = '../My%20Box.BIN';
      json.images[0].uri = 'C:\\art\\skin.png';
    });
    expect(await converted({ ...files, 'my box.bin': bin, 'maps/Skin.png': png })).toMatchObject(asBox);
    expect((await converted({ ...files, 'my box.bin': bin })).warnings).toEqual([expect.stringContaining('skin.png')]);
    expect((await converted(files)).refused).toContain('needs My Box.BIN');
  });

  it('with its transforms baked, and its faces still outwards in a mirror', async () => {
    const box = boxScene();
    box.scene.addChild(box.document.createNode().setScale([-2, 1, 1]).addChild(box.node));
    box.node.setRotation([0, Math.SQRT1_2, 0, Math.SQRT1_2]);
    box.document.createNode('outside the scene').setMesh(box.mesh);
    const result = await converted({ 'box.glb': await glbOf(box) });
    expect(result).toMatchObject({ ...asBox, size: near([6, 2, 1]) });
    expect(await volumeOf(result)).toBeCloseTo(12);
  });

  it('with every instance', async () => {
    expect(await converted(await gltfOf(instanced(3)))).toMatchObject({ triangles: { found: 36 }, size: [5, 2, 3] });
  });

  it('in the pose of its joints, whatever its own node says', async () => {
    const box = boxScene();
    const joint = box.document.createNode().setScale([1, 5, 1]);
    box.scene.addChild(joint);
    box.node.setScale([9, 9, 9]).setSkin(box.document.createSkin().addJoint(joint));
    box.primitive.setAttribute('JOINTS_0', box.accessor('VEC4', Array(32).fill(0), Uint8Array));
    box.primitive.setAttribute(
      'WEIGHTS_0',
      box.accessor(
        'VEC4',
        range(32).map((at) => (at % 4 ? 0 : 1)),
      ),
    );
    expect(await converted(await gltfOf(box))).toMatchObject({ ...asBox, size: [1, 10, 3] });
  });

  it.each([
    ['strip', 5, [0, 1, 2, 3]],
    ['fan', 6, [0, 1, 3, 2]],
  ])('as a %s', async (_, mode, indices) => {
    const box = boxScene();
    box.primitive.setMode(mode).setIndices(box.accessor('SCALAR', indices, Uint16Array));
    const triangles = await trianglesOf(await converted(await gltfOf(box)));
    expect(triangles.map((triangle) => triangle.getNormal(new Vector3()).z)).toEqual([1, 1]);
  });

  it.each([
    ['1 2 3 4 5 6', -1],
    ['6 5 4 3 2 1', 1],
  ])('with the concave face %s left concave', async (face, up) => {
    const corners = ['2 0 1', '1 0 1', '1 0 2', '0 0 2', '0 0 0', '2 0 0'].map((corner) => `v ${corner}\n`).join('');
    const triangles = await trianglesOf(await converted({ 'ell.obj': `${corners}f ${face}` }));
    expect(sum(triangles.map((triangle) => triangle.getArea() * triangle.getNormal(new Vector3()).y))).toBe(3 * up);
  });

  it('with the colours and textures of its MTL, or else a warning', async () => {
    const obj = `mtllib my box.mtl\n${BOX_OBJ}vt 0 0\nvt 1 1\nusemtl Paint #1\nf 1 2 8\nusemtl Paint #2\nf 1/1 3/2 8/1\n`;
    const mtl = 'newmtl Paint #1\nKd 0 1 0\nnewmtl Paint #2\nKd 0 0 0\nmap_Kd -s 1 1 1 art\\red skin.png\n';
    const [plain, mapped] = (await opened(await converted({ 'a.obj': obj, 'my box.mtl': mtl, 'red skin.png': png })))
      .primitives;
    expect(elements(plain.getAttribute('COLOR_0'))).toContainEqual([0, 1, 0, 1]);
    expect(mapped.getMaterial().getBaseColorFactor()).toEqual([1, 1, 1, 1]);
    expect(mapped.getMaterial().getBaseColorTexture().getSize()).toEqual([4, 4]);
    expect(elements(mapped.getAttribute('TEXCOORD_0'))[0]).toEqual([0, 1]);
    expect((await converted({ 'a.obj': obj })).warnings).toEqual([expect.stringContaining('my box.mtl')]);
  });
});

describe('what is stored', () => {
  it('opens in three with no decoder, and has sharp edges where the model does', async () => {
    const { content } = await converted({ 'box.glb': await glbOf(packed(KHRDracoMeshCompression)) });
    const [{ geometry }] = (await new GLTFLoader().parseAsync(content.buffer, '')).scene.children;
    const normals = range(geometry.attributes.normal.count).map((at) =>
      new Vector3().fromBufferAttribute(geometry.attributes.normal, at),
    );
    expect(normals.map((normal) => normal.manhattanLength())).toEqual(Array(24).fill(expect.closeTo(1)));
  });

  it('is within the budget of triangles, as large as it was, and smooth over curves', async () => {
    const result = await converted({ 'hills.stl': binaryStl(hills(130)) });
    const positions = (await opened(result)).primitives[0].getAttribute('POSITION');
    expect(result.triangles).toEqual({ found: 33_800, kept: expect.closeTo(MODEL_BUDGET.triangles, -2) });
    expect(result.triangles.kept).toBeLessThanOrEqual(MODEL_BUDGET.triangles);
    expect(positions.getMax([]).slice(0, 2)).toEqual([130, 130]);
    expect(positions.getCount()).toBeLessThan(MODEL_BUDGET.triangles * 0.6);
  });

  it('is within the budgets of draw calls and pixels, with colour in place of the smaller textures', async () => {
    const box = boxScene();
    box.node.dispose();
    const large = await picture(1100, 1100).png().toBuffer();
    for (const n of range(10)) {
      const mesh = box.document
        .createMesh()
        .addPrimitive(box.primitive.clone().setMaterial(box.textured(n < 4 ? png : large)));
      box.scene.addChild(
        box.document
          .createNode()
          .setMesh(mesh)
          .setScale([n + 1, 1, 1]),
      );
    }
    const result = await converted({ 'boxes.glb': await glbOf(box) });
    const { root, primitives } = await opened(result);
    expect(result).toMatchObject({ triangles: { kept: 120 }, warnings: [expect.stringContaining('10 materials')] });
    expect(primitives.length).toBeLessThanOrEqual(MODEL_BUDGET.drawCalls);
    expect(root.listTextures().map((texture) => texture.getSize())).toEqual(Array(6).fill([512, 512]));
    expect(elements(primitives.at(-1).getAttribute('COLOR_0'))[0]).toEqual([1, 0, 0, 1]);
  });

  it('leaves out a texture that could refer to other files', async () => {
    const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>');
    const result = await converted({ 'box.glb': await glbOf(texturedBox(svg)) });
    expect([(await opened(result)).root.listTextures(), result.warnings]).toEqual([
      [],
      [expect.stringContaining('left out')],
    ]);
  });

  it('of a photograph is a small, upright WebP with no metadata', async () => {
    const photo = await picture(PICTURE_SIDE * 2, 64)
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
    const stored = await sharp((await converted({ 'mat.JPG': photo })).content).metadata();
    expect([stored.format, stored.width, stored.height, stored.exif]).toEqual(['webp', 32, PICTURE_SIDE, undefined]);
  });
});

describe('a plain refusal', () => {
  const changed = (change, box = boxScene()) => gltfOf(box, change);
  const half = (content) => Buffer.from(content).subarray(0, content.length / 2);

  async function hugeJpeg() {
    const jpeg = await picture().jpeg().toBuffer();
    const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
    return jpeg.fill(0x70, frame + 5, frame + 9);
  }

  const hugeDraco = (_, files) =>
    files['box.bin'].set([8, 0xff, 0xff, 0xff, 0x7f], Buffer.from(files['box.bin']).indexOf('DRACO') + 12);
  const hugeMeshopt = (json) => (json.bufferViews[0].extensions.EXT_meshopt_compression.count = 1e9);

  function hugeZip() {
    const zip = Buffer.from(zipSync({ 'box.stl': binaryStl() }, { level: 0 }));
    zip.writeUInt32LE(4e9, zip.indexOf('PK\x01\x02') + 24);
    return zip;
  }

  it.each([
    ['no file', () => ({}), 'no GLB, glTF, STL or OBJ'],
    ['an empty file', () => ({ 'a.glb': '' }), 'a.glb is empty'],
    ['two models', () => ({ 'a.stl': BOX_STL, 'b.obj': BOX_OBJ }), 'a.stl and b.obj'],
    ['another format', () => ({ 'a.fbx': 'Kaydara FBX Binary' }), 'not a GLB, glTF, STL or OBJ'],
    ['a web page', () => ({ 'a.glb': '<!DOCTYPE html><html>' }), 'web page'],
    ['a picture named as a model', () => ({ 'a.glb': png }), 'but it is a picture'],
    ['an STL named as an OBJ', () => ({ 'a.obj': binaryStl() }), 'but it is an STL'],
    ['prose named as an STL', () => ({ 'a.stl': 'Dear reader. '.repeat(20) }), 'not an STL'],
    [
      'another binary named as an STL',
      () => ({ 'a.stl': Buffer.concat([binaryStl(), Buffer.alloc(5000)]) }),
      'not an STL',
    ],
    ['half a GLB', async () => ({ 'a.glb': half(await glbOf(boxScene())) }), 'cut off'],
    ['half a glTF', async () => ({ 'a.gltf': half((await changed())['box.gltf']) }), 'cut off'],
    ['half a side file', () => changed((_, files) => (files['box.bin'] = half(files['box.bin']))), 'cut off'],
    ['half a binary STL', () => ({ 'a.stl': half(binaryStl(BOX, 'solid')) }), 'should hold 12 triangles'],
    ['half a text STL', () => ({ 'a.stl': half(BOX_STL) }), 'cut off'],
    ['an OBJ cut in a face', () => ({ 'a.obj': BOX_OBJ.slice(0, -5) }), 'line 14: a face needs three corners'],
    ['an OBJ cut before its faces', () => ({ 'a.obj': BOX_OBJ.split('f')[0] }), 'no faces'],
    ['half a zip', () => ({ 'a.zip': half(zipSync({ 'a.stl': binaryStl() })) }), 'cut off'],
    ['half a picture', async () => ({ 'a.png': half(await picture(300, 300).png().toBuffer()) }), 'cut off'],
    ['a face with no vertex', () => ({ 'a.obj': `${BOX_OBJ}f 1 2 99` }), 'line 15: there is no vertex "99"'],
    ['a corner that is no number', () => ({ 'a.stl': binaryStl([[[NaN, 0, 0], ...BOX[0].slice(1)]]) }), 'not numbers'],
    ['no area', () => ({ 'a.obj': 'v 0 0 0\nf 1 1 1' }), 'no surface'],
    ['only lines', () => changed((json) => (json.meshes[0].primitives[0].mode = 1)), 'no triangles'],
    ['glTF 1', () => changed((json) => (json.asset.version = '1.0')), 'Only glTF 2'],
    ['an unknown extension', () => changed((json) => (json.extensionsRequired = ['ACME_voxels'])), 'ACME_voxels'],
    ['a node inside itself', () => changed((json) => (json.nodes[0].children = [0])), 'circle'],
    ['too many triangles', () => changed((json) => json.accessors.forEach((one) => (one.count = 9e9))), '2,000,000'],
    [
      'too many instances',
      () => changed((json) => json.accessors.forEach((one) => one.count === 3 && (one.count = 1e6)), instanced(3)),
      '2,000,000',
    ],
    [
      'a huge empty accessor',
      () => changed((json) => json.accessors.push({ count: 1e9, type: 'VEC4', componentType: 5126 })),
      '500 MB',
    ],
    ['a huge Draco mesh', () => changed(hugeDraco, packed(KHRDracoMeshCompression)), '2,000,000'],
    ['a huge meshopt buffer', () => changed(hugeMeshopt, packed(EXTMeshoptCompression)), '500 MB'],
    ['endless JSON', () => ({ 'a.gltf': `{"nodes":[${'{},'.repeat(2e6)}{}]}` }), '50,000 parts'],
    ['a huge picture', async () => ({ 'a.jpg': await hugeJpeg() }), '70 megapixels'],
    ['a huge texture', async () => gltfOf(texturedBox(await hugeJpeg())), '70 megapixels'],
    ['a huge file in a zip', () => ({ 'a.zip': hugeZip() }), '120 MB'],
  ])('meets %s', async (_, files, cause) => {
    expect(await converted(await files())).toEqual({ refused: expect.stringContaining(cause) });
  });
});
