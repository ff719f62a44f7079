import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { quotasOf } from '../../../server/limits/quotas';
import { chatAt, insertChat, LINES_KEPT } from '../../../server/storage/chat';
import { claimOn, dropClaims, StaleClaim, takeClaim, writeUnder } from '../../../server/storage/claims';
import { exclusively } from '../../../server/storage/dialect';
import { deleteTable, leaveTable } from '../../../server/storage/erasure';
import { saveItem } from '../../../server/storage/hangar';
import { findTable, linkRematch, tablesOf, updateSeats } from '../../../server/storage/tables';
import { sit } from '../../../server/tables/invitations';
import { openTable } from '../../../server/tables/opening';
import { hashOf, invitationToken } from '../../../server/tables/secrets';
import { FRONT } from '../../support/campaign-front';
import { freshDatabase } from '../../support/database';

let db, dispose;
beforeAll(async () => void ({ db, dispose } = await freshDatabase()));
afterAll(() => dispose());

const KEY = 'k'.repeat(48);
const open = async (key = KEY, more = {}) =>
  (await openTable(db, key, { scenario: 'supply-depot', seats: ['me', 'friend'], ...more })).id;
const claimBy = (table_id, room) => ({ table_id, room, process: 'one' });
const said = (text) => ({ seat: 0, name: 'Kai', text });

describe('a claim', () => {
  it('goes to one of several who take it at once, whether it is free or its room is dead', async () => {
    const id = await open();
    const race = async (rooms, dead) => {
      const won = await Promise.all(rooms.map((room) => takeClaim(db, claimBy(id, room), dead)));
      return rooms.filter((_, place) => won[place]);
    };

    const first = await race(['a', 'b', 'c']);
    const second = await race(['d', 'e', 'f'], first[0]);

    expect([first.length, second]).toEqual([1, [(await claimOn(db, id)).room]]);
  });

  it('is not dropped by the room that lost it, whose writes are refused', async () => {
    const id = await open();
    await takeClaim(db, claimBy(id, 'old'));
    await takeClaim(db, claimBy(id, 'new'), 'old');
    await dropClaims(db, claimBy(id, 'old'));

    await expect(writeUnder(db, claimBy(id, 'old'), (trx) => insertChat(trx, id, said('old')))).rejects.toThrow(
      StaleClaim,
    );
    await writeUnder(db, claimBy(id, 'new'), (trx) => insertChat(trx, id, said('new')));
    expect(await chatAt(db, id)).toEqual([said('new')]);
  });

  it('changes hands only after a write that is under way has landed', async () => {
    const [id, order] = [await open(), []];
    await takeClaim(db, claimBy(id, 'old'));
    let takeover;
    await writeUnder(db, claimBy(id, 'old'), async (trx) => {
      takeover = takeClaim(db, claimBy(id, 'new'), 'old').then(() => order.push('taken'));
      for (const line of range(20)) await insertChat(trx, id, said(`${line}`));
      order.push('written');
    });
    await takeover;
    expect(order).toEqual(['written', 'taken']);
  });
});

it('seats one of several who take an invitation at once', async () => {
  const id = await open();
  const invitation = invitationToken(KEY, id, 1, 1);
  const refusals = await Promise.all(
    range(5).map((guest) => sit(db, id, `guest ${guest}`, { invitation, name: 'Kai' })),
  );
  expect((await findTable(db, id)).seats[1].player).toBe(`guest ${refusals.indexOf(undefined)}`);
  expect(refusals.filter(Boolean)).toHaveLength(4);
});

it('keeps one of several edits that are made at once to the same revision of an item', async () => {
  const edit = (writer) =>
    saveItem(db, 'editor', { id: 'map', file: { ...FRONT, name: writer }, base: 0, writer, serial: 2 ** 40 });
  const receipts = await Promise.all(['a', 'b', 'c', 'd'].map(edit));
  expect(receipts.filter((receipt) => 'revision' in receipt)).toEqual([{ revision: 1 }]);
});

it('gives back any name, and a time as a number', async () => {
  const id = await open(KEY, { name: 'シャア 🚀 مرحبا' });
  await updateSeats(db, { table_id: id, seat: 1 }, { name: 'a\0b', stand_in_from: 1_800_000_000_000 });
  expect((await findTable(db, id)).seats).toMatchObject([
    { name: 'シャア 🚀 مرحبا' },
    { name: expect.stringMatching(/^a.b$/), stand_in_from: 1_800_000_000_000 },
  ]);
  expect(await findTable(db, '\0')).toBeUndefined();
});

it('keeps only the latest lines of chat', async () => {
  const [id, lines] = [await open(), range(LINES_KEPT + 3).map((line) => said(`${line}`))];
  await db.transaction().execute(async (trx) => {
    for (const line of lines) await insertChat(trx, id, line);
  });
  expect(await chatAt(db, id)).toEqual(lines.slice(3));
});

it('lists a player’s lobbies and matches, and holds them to a number', async () => {
  const key = 'q'.repeat(48);
  const ids = [await open(key, { lobby: true }), await open(key)];
  const twoTables = quotasOf(db, 0.01, 20);

  expect((await tablesOf(db, hashOf(key))).map(({ id }) => id).toSorted()).toEqual(ids.toSorted());
  expect(await twoTables.whyNoMoreTables(hashOf(key))).toEqual({
    refused: expect.stringContaining('at most 2 tables'),
  });
  await deleteTable(db, ids[0]);
  expect(await twoTables.whyNoMoreTables(hashOf(key))).toBeUndefined();
  expect(await quotasOf(db, 1, 0.0001).whyNoRoom()).toEqual({
    refused: expect.stringContaining('This server is full'),
  });
});

it('leaves no row of a deleted table, and no link to it', async () => {
  const [earlier, id] = [await open(), await open()];
  await linkRematch(db, earlier, id);
  await takeClaim(db, claimBy(id, 'room'));
  await insertChat(db, id, said('Hello'));

  await deleteTable(db, id);

  for (const { name, columns } of await db.introspection.getTables()) {
    if (!columns.some((column) => column.name === 'table_id')) continue;
    expect(await db.selectFrom(name).selectAll().where('table_id', '=', id).execute(), name).toEqual([]);
  }
  expect([await findTable(db, id), (await findTable(db, earlier)).rematch]).toEqual([undefined, null]);
});

it('takes a leaver’s name and chat off a table, and nobody else’s', async () => {
  const id = await open(KEY, { name: 'Amuro' });
  await sit(db, id, 'char', { invitation: invitationToken(KEY, id, 1, 1), name: 'Char' });
  await insertChat(db, id, said('mine'), hashOf(KEY));
  await insertChat(db, id, said('theirs'), 'char');

  await leaveTable(db, id, 'char');

  expect((await findTable(db, id)).seats).toMatchObject([{ name: 'Amuro' }, { name: null, player: null }]);
  expect(await chatAt(db, id)).toEqual([
    said('mine'),
    { name: '', seat: 1, text: expect.stringContaining('has left') },
  ]);
});

it('stores the writes that come together with one that fails, once each', async () => {
  const id = await open();
  const write = (text) =>
    exclusively(db, id, async (trx) => {
      await insertChat(trx, id, said(text));
      if (text === 'bad') throw new Error('bad');
    });

  const outcomes = await Promise.allSettled(['one', 'bad', 'two'].map(write));

  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect((await chatAt(db, id)).map(({ text }) => text).toSorted()).toEqual(['one', 'two']);
});
