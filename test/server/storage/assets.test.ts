import { afterEach, beforeEach, expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { ASSET_QUOTA, LARGEST_SCAN, UNLISTED_QUOTA } from '#shared/protocol/assets';
import { addAsset, addScan, assetsOf, eraseUnusedAssets, findAsset, unlistAsset } from '../../../server/storage/assets';
import { deleteBelongings, deleteTable } from '../../../server/storage/erasure';
import { saveItem } from '../../../server/storage/hangar';
import { noteTableMentions } from '../../../server/storage/mentions';
import { openTable } from '../../../server/tables/opening';
import { freshDatabase } from '../../support/database';

let db, dispose;
beforeEach(async () => void ({ db, dispose } = await freshDatabase()));
afterEach(() => dispose());

const hashOf = (number) => String(number).padStart(64, '0');
const picture = (number, bytes = 3) => ({
  hash: hashOf(number),
  kind: 'picture',
  triangles: null,
  bytes,
  content: Buffer.of(0, 255, number),
});
const isKept = async (number) => (await findAsset(db, hashOf(number))) !== undefined;
const daysOn = (days) => new Date(Date.now() + days * 86_400_000);

let serial = 0;
const keep = (player, numbers) =>
  saveItem(db, player, { id: 'item', file: { uses: numbers.map(hashOf) }, base: 0, writer: 'tab', serial: ++serial });

it('gives back the bytes that it was given, and holds each player to a quota', async () => {
  const add = (player, number) => addAsset(db, player, 'mat', picture(number, ASSET_QUOTA.bytes));
  await add('char', 1);

  expect((await findAsset(db, hashOf(1))).content).toEqual(Buffer.of(0, 255, 1));
  expect(await add('char', 2)).toEqual({ refused: expect.stringContaining('200 MB') });
  expect([await add('char', 1), await add('amuro', 1)]).toMatchObject([{ hash: hashOf(1) }, { hash: hashOf(1) }]);
  await unlistAsset(db, 'char', hashOf(1));
  expect(await add('char', 2)).toMatchObject({ hash: hashOf(2) });
});

it('counts what is off a player’s list but still in use', async () => {
  await keep('char', [1, 2]);
  for (const number of [1, 2]) {
    await addAsset(db, 'char', 'mat', picture(number, ASSET_QUOTA.bytes));
    await unlistAsset(db, 'char', hashOf(number));
  }
  const noRoom = { refused: expect.stringContaining(`${UNLISTED_QUOTA / 1e6} MB`) };
  expect([
    await addAsset(db, 'char', 'mat', picture(3)),
    await addScan(db, 'char', 'card', picture(3, LARGEST_SCAN)),
  ]).toEqual([noRoom, noRoom]);
});

it('erases an upload with its deletion, unless a table, a hangar or another player holds it', async () => {
  const { id } = await openTable(db, 'k'.repeat(48), { game: 'ms-war', seats: ['me', 'me'] });
  for (const number of range(4)) await addAsset(db, 'char', 'mat', picture(number));
  await noteTableMentions(db, id, JSON.stringify({ model: hashOf(1) }));
  await keep('kai', [2]);
  await addAsset(db, 'amuro', 'mat', picture(3));

  await deleteBelongings(db, 'char');
  expect([await assetsOf(db, 'char'), await Promise.all(range(4).map(isKept))]).toEqual([
    [],
    [false, true, true, true],
  ]);

  await deleteTable(db, id);
  await keep('kai', []);
  await unlistAsset(db, 'amuro', hashOf(3));
  expect(await isKept(3)).toBe(false);
  await eraseUnusedAssets(db);
  expect(await Promise.all(range(4).map(isKept))).toEqual([false, false, false, false]);
});

it('keeps a scan while a card shows it, and for a week more', async () => {
  await addScan(db, 'char', 'card', picture(1));
  await keep('char', [1]);
  await eraseUnusedAssets(db, daysOn(100));
  await keep('char', []);

  await eraseUnusedAssets(db, daysOn(106));
  expect([await isKept(1), await assetsOf(db, 'char')]).toEqual([true, []]);
  await eraseUnusedAssets(db, daysOn(108));
  expect(await isKept(1)).toBe(false);
});
