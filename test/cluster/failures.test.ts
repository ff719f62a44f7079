import { expect, it } from 'vitest';
import { FRONT } from '../support/campaign-front';
import { passive, play, Player } from '../support/player';
import { acrossNodes, eventually, site, via } from './site';

const cluster = site();
const { nodes, postgres, redis } = cluster;
const [here, there] = nodes;

const health = async ({ url }) => (await fetch(`${url}/healthz`, { headers: { connection: 'close' } })).status;
const playOn = (tabs, commands, from = tabs[0].promptId) =>
  play(tabs, passive, () => tabs[0].promptId >= from + commands);
const rejoin = (node, id, players) =>
  Promise.all(players.map((player) => eventually(() => via(node, player).join(id))));
const stepsAt = async (id) =>
  (await cluster.db.selectFrom('journal').select('prompt_id').where('table_id', '=', id).execute()).length;

it('resumes a killed process’s matches on another: one that players come back to, and one that nobody is at', async () => {
  const { id, owner, friend, tabs: before } = await acrossNodes(nodes);
  await playOn(before, 5);
  const general = new Player(here);
  await general.call('/hangar/items', { id: 'front-map', file: FRONT, base: 0, writer: 'laptop-tab', serial: 1 });
  const war = await general.call('/tables', {
    game: 'campaign',
    map: { hangar: 'front-map' },
    seats: ['computer', 'computer'],
  });
  await (await general.join(war.id)).leave();

  await here.kill();
  const stepsAtDeath = await stepsAt(war.id);
  await Promise.all(before.map((tab) => tab.closed()));
  const tabs = await rejoin(there, id, [owner, friend]);

  expect(tabs.map((tab) => tab.match)).toEqual(before.map((tab) => tab.match));
  await playOn(tabs, 3);
  await eventually(async () => expect(await stepsAt(war.id)).toBeGreaterThan(stepsAtDeath + 1));
  await via(there, general).remove(`/tables/${war.id}`);
  await here.start();
});

it('takes a table from a process that has frozen, and rejects what that one writes when it wakes', async () => {
  const { id, owner, friend, tabs: stale } = await acrossNodes(nodes);
  await playOn(stale, 2);

  here.process.kill('SIGSTOP');
  stale[0].send('motion', { promptId: stale[0].promptId, motion: { type: 'concede' } });
  const tabs = await rejoin(there, id, [owner, friend]);
  here.process.kill('SIGCONT');
  await Promise.all(stale.map((tab) => tab.closed()));

  // Nothing but the claim stood in its way: the new owner had not yet written that moment.
  expect([stale[0].view.result, await stepsAt(id)]).toEqual([null, 3]);
  await playOn(tabs, 2);
  expect((await eventually(() => owner.join(id))).room.roomId).toBe(tabs[0].room.roomId);
});

it('refuses commands while the database is down, tells the player, and plays on when it is back', async () => {
  const { id, owner, tabs } = await acrossNodes(nodes);
  const tab = tabs.find((each) => each.isToDecide);
  const decision = { promptId: tab.promptId, command: passive(tab.view) };

  await postgres.stop();
  expect(await tab.refusalOf('decide', decision)).toContain('cannot use its database just now');
  expect([await health(here), (await owner.request('/tables')).status]).toEqual([503, 503]);
  await postgres.start();

  expect(await tab.refusalOf('decide', decision)).toBeUndefined();
  expect([await health(here), await stepsAt(id)]).toEqual([200, 2]);
});

it('plays on while Redis is down, and lets players in again when it is back, though empty', async () => {
  const { id, owner, friend, tabs } = await acrossNodes(nodes);

  await redis.stop();
  await eventually(async () => expect(await health(there)).toBe(503));
  await playOn(tabs, 3);
  await expect(friend.join(id)).rejects.toThrow('503');
  await redis.start();

  const [back] = await rejoin(there, id, [friend]);
  expect(back.match).toEqual(tabs[0].match);
  await playOn([back, ...(await rejoin(there, id, [owner]))], 2);
  expect(here.logged + there.logged).not.toContain('not handled');
});

it('hands its tables over when it is stopped for an upgrade', async () => {
  await eventually(async () => expect(await health(here)).toBe(200));
  const { id, owner, friend, tabs: before } = await acrossNodes(nodes);
  await playOn(before, 2);

  expect(await here.kill('SIGTERM')).toBe(0);

  const tabs = await rejoin(there, id, [owner, friend]);
  expect(tabs[0].match).toEqual(before[0].match);
  await playOn(tabs, 2);
});
