import { expect, it } from 'vitest';
import { range, sum } from '#shared/engine/collections';
import { assetPath } from '#shared/protocol/assets';
import { binaryStl } from '../server/assets/files';
import { expectFailure, sortie } from '../server/cli/sortie';
import { soak } from '../soak/soak';
import { passive, play, Player } from '../support/player';
import { acrossNodes, eventually, site, via } from './site';

const cluster = site();
const { nodes } = cluster;
const [here, there] = nodes;
const liveTables = () => Promise.all(nodes.map((node) => node.metric('sortie_live_tables')));

it('plays a match to its end through two processes, of which one holds it', async () => {
  const { tabs } = await acrossNodes(nodes);
  expect(await liveTables()).toEqual([1, 0]);

  await play(tabs, passive);

  expect(tabs[0].view.result).not.toBeNull();
  expect(tabs[1].match).toEqual(tabs[0].match);
  await Promise.all(tabs.map((tab) => tab.leave()));
  await eventually(async () => expect(await liveTables()).toEqual([0, 0]));
  expect([here.errors, there.errors]).toEqual(['', '']);
});

it('loads a table once when both processes are asked for it together', async () => {
  const player = new Player(here);
  const ids = await Promise.all(range(6).map(() => player.open(['me', 'me'])));
  const tables = await Promise.all(ids.map((id) => Promise.all(nodes.map((node) => via(node, player).join(id)))));

  for (const tabs of tables) {
    expect(tabs[0].room.roomId).toBe(tabs[1].room.roomId);
    await play(tabs, passive, () => tabs[0].promptId >= 1);
  }
  expect(sum(await liveTables())).toBe(ids.length);
});

it('carries a lobby’s edits, refusals and deletion to the process that holds it', async () => {
  const owner = new Player(here);
  const { id } = await owner.call('/tables', { scenario: 'supply-depot', seats: ['me', 'friend'], lobby: true });
  const [tab, away] = [await owner.join(id), via(there, owner)];
  const removal = { tag: 'edit', edit: [{ from: tab.terrain[0], to: null }] };

  await away.call(`/tables/${id}/terrain`, removal);
  await tab.until(({ lobby }) => lobby.revision === 1);
  expect(await away.request(`/tables/${id}/terrain`, removal)).toMatchObject({ status: 409 });

  await away.remove(`/tables/${id}`);
  await tab.closed();
  await expect(owner.join(id)).rejects.toThrow('404');
});

it('serves an upload from a process that it was not sent to', async () => {
  const body = new FormData();
  body.append('file', new Blob([binaryStl()]), 'box.stl');
  const headers = { authorization: `Bearer ${new Player(here).key}` };
  const { hash, bytes } = await (await fetch(`${here.url}/api/assets`, { method: 'POST', headers, body })).json();

  const served = Buffer.from(await (await fetch(there.url + assetPath(hash))).arrayBuffer());
  expect([served.length, served.toString('latin1', 0, 4)]).toEqual([bytes, 'glTF']);
});

it('keeps out a process that would use the database without Redis, and names no password', async () => {
  const { postgres, redis } = cluster;
  const wrongly = ['--database-url', postgres.url, '--redis-url', redis.url.replace(redis.password, 'wrong')];
  await expectFailure(
    sortie('serve --port 0 --database-url', postgres.url),
    1,
    `(127.0.0.1:${postgres.port}/postgres) cannot be used: another Sortie`,
  );
  await expectFailure(
    sortie('serve --port 0', ...wrongly),
    1,
    `Redis at 127.0.0.1:${redis.port} cannot be used: WRONGPASS`,
  );
  expect(here.logged + there.logged).not.toContain(postgres.password);
});

it('loses no command while its processes are killed in turn and connections are dropped', async () => {
  const report = await soak({
    servers: nodes,
    kills: 2,
    tables: [{ scenario: 'supply-depot' }, { game: 'ms-war' }],
    seed: 'cluster',
  });
  expect(report).toMatchObject({ kills: 2, faults: [], unfinished: 0 });
  expect(report.acknowledged).toBeGreaterThan(50);
});
