import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { MOST_PIECES } from '#shared/formats/map';
import { MOST_ITEMS } from '#shared/protocol/hangar';
import { asDesign, newDesign } from '#shared/skirmish/armies/designing';
import { Player } from '../support/player';
import { TestServer } from '../support/server';

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

const id = 'first-item';
const army = (name) => ({ format: 'sortie/army', version: 1, name, faction: 'zeon', limit: 500, units: [] });
const saving = (file, more = {}) => ({ id, file, base: 0, writer: 'laptop-tab', serial: 1, ...more });
const save = (player, file, more = {}) => player.call('/hangar/items', saving(file, more));
const names = async (player) => (await player.call('/hangar/items')).map(({ file }) => file.name);

/** About 32 kB a profile. */
function wordyUnits(count) {
  const manual = range(16).map((n) => ({ id: `rule-${n}`, name: 'Rule', text: 'x'.repeat(2000), points: 0 }));
  const [profile] = newDesign('zeon', 'custom-a').units;
  return { ...asDesign(profile), units: range(count).map((n) => ({ ...profile, id: `custom-${n}`, manual })) };
}

it('keeps what it acknowledged through a crash, even an army with no units', async () => {
  const char = new Player(server);
  expect(await save(char, army('シャア'))).toEqual({ revision: 1 });
  await server.kill();
  await server.start();
  expect(await char.call('/hangar/items')).toMatchObject([{ id, revision: 1, file: army('シャア'), token: null }]);
});

it('lets nobody else read, change, delete or share an item', async () => {
  const [char, amuro] = [new Player(server), new Player(server)];
  await save(char, army('Mine'));

  expect(await names(amuro)).toEqual([]);
  expect((await amuro.request('/hangar/sharing', { id, shared: true })).status).toBe(404);
  await save(amuro, army('Theirs'), { base: 1, serial: 2 });
  await save(amuro, null, { base: 1, serial: 3 });
  expect(await names(char)).toEqual(['Mine']);
  expect((await Object.assign(amuro, { key: '' }).request('/hangar/items')).status).toBe(401);
});

it('will not overwrite or delete an edit that the writer has not seen', async () => {
  const char = new Player(server);
  await save(char, army('One'));
  await save(char, army('Two'), { base: 1, writer: 'phone-tab' });

  for (const file of [army('Three'), null]) {
    expect(await save(char, file, { base: 1, serial: 2 })).toMatchObject({
      conflict: { revision: 2, file: army('Two') },
    });
  }
  expect(await names(char)).toEqual(['Two']);
});

it('takes no harm from a lost receipt, or from a save that comes late', async () => {
  const char = new Player(server);
  await save(char, army('One'));
  expect(await save(char, army('Three'), { serial: 3 })).toEqual({ revision: 2 });
  expect(await save(char, army('Two'), { serial: 2 })).toEqual({ revision: 2 });
  expect(await names(char)).toEqual(['Three']);
});

it('shows a shared item to whoever has its token, which it does not store, until sharing stops', async () => {
  const [char, amuro] = [new Player(server), new Player(server)];
  await save(char, army('One'));
  const { token } = await char.call('/hangar/sharing', { id, shared: true });
  await save(char, army('Two'), { base: 1, serial: 2 });

  expect(await amuro.call('/hangar/shared', { token })).toEqual(army('Two'));
  expect(await char.call('/hangar/items')).toMatchObject([{ token }]);
  const stored = readdirSync(server.data).filter((name) => name.startsWith('sortie.db'));
  const disk = stored.map((name) => readFileSync(join(server.data, name), 'latin1')).join('');
  expect([token, char.key, id].map((text) => disk.includes(text))).toEqual([false, false, true]);

  await char.call('/hangar/sharing', { id, shared: false });
  expect((await char.call('/hangar/sharing', { id, shared: true })).token).not.toBe(token);
  await expect(amuro.call('/hangar/shared', { token })).rejects.toThrow('404: This link opens nothing');
});

it('says what is wrong with a file that it refuses', async () => {
  const char = new Player(server);
  await expect(save(char, army(' '))).rejects.toThrow('400: file.name: a name cannot be empty');
  await expect(save(char, wordyUnits(32))).rejects.toThrow(/413: .* at most/);
  expect(await names(char)).toEqual([]);
});

it('limits the bytes in a hangar', async () => {
  const char = new Player(server);
  for (const n of range(20)) await save(char, wordyUnits(29), { id: `big-item-${n}` });
  await expect(save(char, wordyUnits(29))).rejects.toThrow('A hangar holds at most 20 MB');
});

it('limits the items in a hangar, and still saves edits to a full one', async () => {
  const char = new Player(server);
  for (const n of range(MOST_ITEMS)) await save(char, army('Many'), { id: `army-item-${n}` });
  await expect(save(char, army('More'))).rejects.toThrow('at most 300 items');
  expect(await save(char, army('Edited'), { id: 'army-item-0', base: 1, serial: 2 })).toEqual({ revision: 2 });
});

/** Its zones overlap, so nobody could play it. */
function scenario(pieces = 1) {
  const side = {
    army: 'no-such-army',
    zone: [
      [0, 0],
      [12, 12],
    ],
  };
  const terrain = range(pieces).map((n) => ({ piece: 'house', at: [n % 48, 24], rotation: n }));
  const map = { format: 'sortie/map', version: 1, name: 'Town', table: { width: 48, depth: 48 }, terrain };
  return { format: 'sortie/scenario', version: 1, name: 'Raid', gameType: 'deathmatch', map, sides: [side, side] };
}

it('keeps an unfinished scenario for its owner alone, until it is shared', async () => {
  const [char, amuro] = [new Player(server), new Player(server)];
  await save(char, scenario(MOST_PIECES));
  expect(await char.call('/hangar/items')).toMatchObject([{ file: scenario(MOST_PIECES) }]);
  expect(await names(amuro)).toEqual([]);
  expect((await amuro.request('/hangar/sharing', { id, shared: true })).status).toBe(404);

  const { token } = await char.call('/hangar/sharing', { id, shared: true });
  expect(await amuro.call('/hangar/shared', { token })).toMatchObject(scenario(MOST_PIECES));
});

it('refuses a scenario with too many pieces, without its map, or with its models inside', async () => {
  const char = new Player(server);
  await expect(save(char, scenario(MOST_PIECES + 1))).rejects.toThrow(/400: .*at most 500 pieces/);
  await expect(save(char, { ...scenario(), map: 'harbour' })).rejects.toThrow(/400: .*map/);
  await expect(save(char, { ...scenario(), assets: {} })).rejects.toThrow(/400: .*assets/);
  expect(await names(char)).toEqual([]);
});
