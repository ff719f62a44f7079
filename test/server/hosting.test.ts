import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { log } from '../../server/log';
import { databaseIn, openDatabase } from '../../server/storage/database';
import { openTable } from '../../server/tables/opening';
import { hashOf } from '../../server/tables/secrets';
import { loadTable } from '../support/database';
import { passive, play, Player, twoPlayers } from '../support/player';
import { TestServer } from '../support/server';
import { expectFailure, scratchFolder, sortie } from './cli/sortie';

const scratch = scratchFolder();
const server = new TestServer({ SORTIE_METRICS: '0', SORTIE_LOG_LEVEL: 'debug' });
beforeAll(() => server.start());
afterAll(() => server.dispose());

const gauges = () => Promise.all(['sortie_live_tables', 'sortie_connections'].map((name) => server.metric(name)));

it('counts what is live, and lets a match leave memory once nobody is at it', async () => {
  const { id, owner, tabs } = await twoPlayers(server);
  await play(tabs, passive, () => tabs[0].promptId >= 3);
  expect([await gauges(), await server.metric('sortie_command_seconds_count')]).toEqual([[1, 2], 3]);

  await Promise.all(tabs.map((tab) => tab.leave()));
  await expect.poll(gauges, { timeout: 60_000 }).toEqual([0, 0]);

  expect((await owner.join(id)).match).toEqual(tabs[0].match);
  expect(await (await fetch(`${server.url}/metrics`)).text()).not.toContain('sortie_');
});

it('logs lines of JSON that hold no key, link, seed, name or chat, even at its most talkative', async () => {
  const { id, owner, friend, invitation, tabs, watch } = await twoPlayers(server);
  await watch();
  await tabs[0].ask('chat', { text: 'A private word' }, 'chat');
  await owner.request(`/tables/${id}/entry`, { watch: [invitation] });
  await expect.poll(() => server.logged).toContain('"status":400');

  for (const line of server.logged.trim().split('\n'))
    expect(JSON.parse(line)).toMatchObject({
      level: expect.any(String),
      time: expect.any(String),
      msg: expect.any(String),
    });
  const secrets = [
    owner.key,
    friend.key,
    hashOf(owner.key),
    invitation,
    (await owner.links(id)).watch,
    server.seedOf(id),
  ];
  for (const secret of [...secrets, 'Amuro', 'A private word', '127.0.0.1'])
    expect(server.logged).not.toContain(secret);
});

/** On Linux the process is forbidden to write to any file. Elsewhere another program holds the database. */
function stopWrites() {
  if (process.platform === 'linux') {
    const limit = (bytes) => execFileSync('prlimit', ['--pid', `${server.process.pid}`, `--fsize=${bytes}:`]);
    limit(0);
    return () => limit('unlimited');
  }
  const holder = new Sqlite(databaseIn(server.data)).exec('begin immediate');
  return () => holder.close();
}

it('refuses a command that cannot be written, tells the player, and plays on when it can', async () => {
  const { id, owner, tabs } = await twoPlayers(server);
  const tab = tabs.find((each) => each.isToDecide);
  const decision = { promptId: tab.promptId, command: passive(tab.view) };

  const resume = stopWrites();
  expect(await tab.refusalOf('decide', decision)).toContain('cannot use its database just now');
  expect(await owner.request('/tables', { game: 'ms-war', seats: ['me', 'me'] })).toMatchObject({ status: 503 });
  expect(tabs.flatMap((each) => each.all('update'))).toEqual([]);
  resume();

  expect(await tab.refusalOf('decide', decision)).toBeUndefined();
  await server.kill();
  await server.start();
  expect((await owner.join(id)).promptId).toBe(decision.promptId + 1);
});

it('says so when it is the disk that is full', async () => {
  log.level = 'silent';
  const [db, key] = [await openDatabase(join(scratch.path, 'full.db')), 'k'.repeat(48)];
  onTestFinished(() => db.destroy());
  const table = await loadTable({ db }, (await openTable(db, key, { game: 'ms-war', seats: ['me', 'me'] })).id);
  const guest = { player: hashOf(key), send() {} };
  await table.join(guest);
  const say = () => table.chat(guest, { text: 'ν'.repeat(100_000) });

  await sql`pragma max_page_count = 1`.execute(db);
  expect(await say()).toMatchObject({ refused: expect.stringContaining('The server’s disk is full') });
  await sql`pragma max_page_count = 1000000`.execute(db);
  expect(await say()).toBeUndefined();
});

it('lets an owner delete a table under its players, and a guest only leave it', async () => {
  const { id, owner, friend, tabs } = await twoPlayers(server);
  await tabs[1].ask('note', { text: 'My number is 555' }, 'table');
  await tabs[1].ask('stand-in', { seat: 1, on: true }, 'chat');
  const late = await owner.enter(id);
  expect(await new Player(server).remove(`/tables/${id}`)).toMatchObject({ status: 403 });

  await friend.remove(`/tables/${id}`);
  await Promise.all(tabs.map((tab) => tab.closed()));
  await expect(owner.connect(late)).rejects.toBeDefined();
  const back = await owner.join(id);
  expect([back.table.seats[1].name, back.chat, back.table.notes, await friend.call('/tables')]).toEqual([
    null,
    [{ name: '', seat: 1, text: expect.stringContaining('has left') }],
    [],
    [],
  ]);
  await expect(friend.join(id)).rejects.toThrow('403');

  await owner.remove(`/tables/${id}`);
  await back.closed();
  await expect(owner.join(id)).rejects.toThrow('Its owner has deleted it');
});

it('lets a deleted campaign leave memory, though the computer was busy at it', async () => {
  const player = new Player(server);
  const { id } = await player.call('/tables', { game: 'campaign', seats: ['computer', 'computer'] });
  const tab = await player.join(id);
  await tab.until(({ promptId }) => promptId > 1);

  await player.remove(`/tables/${id}`);

  await expect.poll(() => server.logged, { timeout: 10_000 }).toContain(`"table":"${id}","msg":"A table left memory"`);
});

it('deletes all that is a player’s, and nothing of another’s', async () => {
  const [{ id: own, owner, friend }, host] = [await twoPlayers(server), new Player(server)];
  const visited = await host.open(['me', 'friend']);
  await owner.sit(visited, await host.invitation(visited));
  const file = { format: 'sortie/army', version: 1, name: 'Mine', faction: 'zeon', limit: 500, units: [] };
  for (const player of [owner, friend])
    await player.call('/hangar/items', { id: 'my-own-army', file, base: 0, writer: 'laptop-tab', serial: 1 });

  expect(await owner.remove('/me')).toMatchObject({ status: 200 });

  expect([await owner.call('/tables'), await owner.call('/hangar/items')]).toEqual([[], []]);
  await expect(friend.join(own)).rejects.toThrow('404');
  expect(await friend.call('/hangar/items')).toHaveLength(1);
  expect(await host.call('/tables')).toMatchObject([{ id: visited, seats: [{ mine: true }, { name: null }] }]);
});

it.each([
  ['--database-url mysql://sortie:hunter2@db', 1, 'looks like postgres://'],
  ['--redis-url redis://127.0.0.1', 1, 'must share PostgreSQL too'],
  ['--trust-proxy true', 2, 'Name the proxies’ addresses'],
  ['--limit-factor 0', 2, 'a number above 0'],
])('refuses to serve with %s', (flags, code, cause) => expectFailure(sortie(`serve ${flags}`), code, cause));
