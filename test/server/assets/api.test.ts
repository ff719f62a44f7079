import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { range } from '#shared/engine/collections';
import { assetPath, LARGEST_UPLOAD, MOST_UPLOAD_FILES } from '#shared/protocol/assets';
import { Player } from '../../support/player';
import { TestServer } from '../../support/server';
import { binaryStl, boxScene, gltfOf, picture } from './files';

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

const headersOf = ({ key }) => ({ authorization: `Bearer ${key}` });
const fetchAsset = (hash, options) => fetch(server.url + assetPath(hash), options);

async function upload(player, files, path = '') {
  const body = new FormData();
  for (const [name, content] of Object.entries(files)) body.append('files', new Blob([content]), name);
  const response = await fetch(`${server.url}/api/assets${path}`, { method: 'POST', headers: headersOf(player), body });
  return { status: response.status, ...(await response.json()) };
}

/** An upload that says how long it is, and sends nothing. */
function begin(bytes) {
  const form = { 'content-type': 'multipart/form-data; boundary=x', 'content-length': bytes };
  const begun = request(`${server.url}/api/assets`, {
    method: 'POST',
    headers: { ...headersOf(new Player(server)), ...form },
  });
  begun.on('error', () => {}).flushHeaders();
  return begun;
}

it('stores a model under its hash, and serves it to anyone for good', async () => {
  const char = new Player(server);
  const { 'box.gltf': text, ...sideFiles } = await gltfOf(boxScene());
  const { hash, bytes, ...uploaded } = await upload(char, { ...sideFiles, 'ザク.gltf': text });
  expect(uploaded).toEqual({
    status: 200,
    kind: 'model',
    name: 'ザク.gltf',
    triangles: { found: 12, kept: 12 },
    warnings: [],
  });
  expect(await char.call('/assets')).toEqual([{ hash, kind: 'model', name: 'ザク.gltf', bytes }]);
  expect(await new Player(server).call('/assets')).toEqual([]);

  const response = await fetchAsset(hash);
  expect(response.headers.get('content-type')).toBe('model/gltf-binary');
  expect(response.headers.get('cache-control')).toContain('immutable');
  expect(
    createHash('sha256')
      .update(await response.bytes())
      .digest('hex'),
  ).toBe(hash);
  expect((await fetchAsset('0'.repeat(64))).status).toBe(404);
});

it('gives the same hash for what it stored, and keeps that when it is taken off a list', async () => {
  const [char, amuro] = [new Player(server), new Player(server)];
  const { hash } = await upload(char, { 'mat.png': await picture().png().toBuffer() });
  const stored = await fetchAsset(hash);
  expect(stored.headers.get('content-type')).toBe('image/webp');
  expect(await upload(amuro, { copy: await stored.arrayBuffer() })).toMatchObject({ hash, kind: 'picture' });

  await fetchAsset(hash, { method: 'DELETE', headers: headersOf(char) });
  expect([await char.call('/assets'), await amuro.call('/assets')]).toMatchObject([[], [{ hash }]]);
  expect((await fetchAsset(hash)).status).toBe(200);
  await fetchAsset(hash, { method: 'DELETE', headers: headersOf(amuro) });
  expect((await fetchAsset(hash)).status).toBe(404);
});

it('refuses what is no upload', async () => {
  const char = new Player(server);
  const many = Object.fromEntries(range(MOST_UPLOAD_FILES + 1).map((n) => [`${n}.png`, 'x']));
  expect(await upload({ key: '' }, { 'box.stl': binaryStl() })).toMatchObject({ status: 401 });
  expect(await upload(char, { 'box.stl': '' })).toEqual({ status: 400, error: 'box.stl is empty.' });
  expect(await upload(char, many)).toEqual({ status: 413, error: expect.stringContaining('200 files') });
  expect(await char.request('/assets', {})).toEqual({
    status: 400,
    answer: { error: expect.stringContaining('form') },
  });
});

it('refuses an oversized upload before it arrives', async () => {
  const begun = begin(LARGEST_UPLOAD * 2);
  const [response] = await once(begun, 'response');
  expect([response.statusCode, await json(response)]).toEqual([413, { error: expect.stringContaining('120 MB') }]);
  begun.destroy();
});

it('lets only so much in at once, and frees the room of those who leave', async () => {
  const [char, begun] = [new Player(server), range(16).map(() => begin(1000))];
  const status = async () => (await upload(char, { 'box.stl': binaryStl() })).status;
  const [response] = await Promise.race([...begun, (begun[16] = begin(1000))].map((one) => once(one, 'response')));
  expect([response.statusCode, await status()]).toEqual([503, 503]);
  for (const one of begun) one.destroy();
  await vi.waitFor(async () => expect(await status()).toBe(200), { timeout: 30_000 });
  expect(server.errors).toBe('');
});
