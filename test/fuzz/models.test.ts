import { EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { isRefusal } from '#shared/engine/refusal';
import { binaryStl, BOX_OBJ, BOX_STL, boxScene, converted, glbOf, gltfOf, picture } from '../server/assets/files';
import { fuzz } from './cases';
import { anyOf } from './chance';
import { damaged, mutated, reworded } from './mutate';

const png = await picture().png().toBuffer();

function box(extension = undefined) {
  const made = boxScene();
  made.primitive.setMaterial(made.textured(png));
  made.node.setTranslation([1, 2, 3]).addChild(made.document.createNode().setMesh(made.mesh).setScale([2, 2, 2]));
  if (extension) made.document.createExtension(extension).setRequired(true);
  return made;
}

const obj = {
  'box.obj': `mtllib box.mtl\n${BOX_OBJ}vt 0 0\nvt 1 1\nvn 0 1 0\nusemtl Paint\nf 1/1/1 3/2/1 -1/1/1\n`,
  'box.mtl': 'newmtl Paint\nKd 1 0.5 0\nd 0.5\nmap_Kd -s 1 1 1 skin.png\n',
  'skin.png': png,
};

const UPLOADS = {
  glTF: [await gltfOf(box())],
  'packed glTF': [await gltfOf(box(KHRDracoMeshCompression)), await gltfOf(box(EXTMeshoptCompression))],
  GLB: [{ 'box.glb': await glbOf(box()) }],
  STL: [{ 'box.stl': BOX_STL }, { 'box.stl': binaryStl() }],
  'OBJ with its MTL': [obj],
  zip: [0, 6].map((level) => ({ 'kit.zip': zipSync({ 'kit/box.stl': binaryStl() }, { level, mtime: '2020-01-01' }) })),
  picture: [{ 'skin.png': png }],
};

it.each(Object.keys(UPLOADS))('converts a damaged %s, or says why not', (kind) =>
  fuzz(kind, 10, async (random, noting) => {
    const files = anyOf(random, UPLOADS[kind]);
    const name = anyOf(random, [Object.keys(files)[0], ...Object.keys(files)]);
    let content = files[name];
    if (name.endsWith('.gltf')) {
      const { value, changes } = mutated(random, JSON.parse(content));
      noting(changes);
      content = JSON.stringify(value);
    } else content = typeof content === 'string' ? noting(reworded(random, content)) : damaged(random, content);

    const result = await converted({ ...files, [name]: content });

    if (isRefusal(result)) expect(result.refused).not.toMatch(/undefined|Cannot read|is not a function|\n\s+at /);
    else expect(result.content.length).toBeGreaterThan(0);
  }),
);
