import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { checkModel } from '../../../server/cli/reports/check-model';
import { jsonOf, scratchFolder } from '../cli/sortie';
import { binaryStl, boxScene, gltfOf } from './files';

const { path, save } = scratchFolder();
const facts = { triangles: 12, size: [1, 2, 3] };

async function modelIn(folder, uri) {
  mkdirSync(join(path, folder, 'data'), { recursive: true });
  const files = await gltfOf(boxScene(), (json) => (json.buffers[0].uri = uri));
  return { model: save(`${folder}/box.gltf`, files['box.gltf']), bin: files['box.bin'] };
}

it('answers `sortie check` for a model, loose or zipped', async () => {
  for (const file of [save('BOX.STL', binaryStl()), save('box.zip', zipSync({ 'box.stl': binaryStl() }))])
    expect(await jsonOf('check', file)).toEqual({ kind: 'model', ok: true, problems: [], warnings: [], ...facts });
});

it('finds side files under the model’s folder', async () => {
  const { model, bin } = await modelIn('under', 'data/box.bin');
  save('under/box.bin', 'another file of that name');
  save('under/data/Box.bin', bin);
  expect(await checkModel(model)).toMatchObject({ facts, warnings: [] });
});

it('leaves that folder only for a file that it is given', async () => {
  for (const uri of ['../outside.bin', join(path, 'outside.bin')]) {
    const { model, bin } = await modelIn('inner', uri);
    const outside = save('outside.bin', bin);
    expect((await checkModel(model)).refused).toContain('needs outside.bin');
    expect(await checkModel(model, [outside])).toMatchObject({ facts });
  }
});

it('follows no link', async () => {
  const { model, bin } = await modelIn('linked', 'up/target.bin');
  save('target.bin', bin);
  symlinkSync(path, join(path, 'linked', 'up'), 'junction');
  expect((await checkModel(model)).refused).toContain('needs target.bin');
});
