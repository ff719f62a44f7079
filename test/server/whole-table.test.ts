import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { diceStream, hashOfSeed } from '#shared/engine/dice';
import { greedy, passive, play, Player, twoPlayers } from '../support/player';
import { TestServer } from '../support/server';

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

let battle;
beforeAll(async () => {
  const table = await twoPlayers(server);
  battle = { ...table, spectator: await table.watch() };
  await play([...table.tabs, battle.spectator], greedy);
});

it('rolls every die from the one seed whose hash was shown at the start', () => {
  const [tab] = battle.tabs;
  const seed = server.seedOf(battle.id);
  const faces = tab.log.flatMap((event) => event.faces ?? []);
  expect(tab.all('snapshot')[0].table.seedHash).toBe(hashOfSeed(seed));
  expect(faces).toEqual(diceStream(seed).roll(faces.length));
});

it('takes no command once the game is over', async () => {
  const [tab] = battle.tabs;
  const decision = { promptId: tab.promptId, command: { type: 'end-turn' } };
  expect(await tab.refusalOf('decide', decision)).toBe('The game is over.');
});

it('neither sends nor logs the seed before the end, a key or a link’s token, and stores no key or token', async () => {
  const { id, owner, friend, invitation, tabs, spectator } = battle;
  const { watch } = await owner.links(id);
  await friend.call('/tables');
  await friend.request(`/tables/${id}/entry`, { invitation: [invitation], watch });

  const untilTheEnd = ({ received }) => received.slice(0, received.findLastIndex(({ type }) => type === 'update') + 1);
  const answers = [...friend.answers, ...owner.answers.filter(({ path }) => !path.endsWith('/links'))];
  const told = JSON.stringify([answers, [...tabs, spectator].map(untilTheEnd)]) + server.errors;
  const files = readdirSync(server.data).filter((name) => /^sortie\.db(-wal)?$/.test(name));
  const stored = Buffer.concat(files.map((name) => readFileSync(join(server.data, name))));

  expect(stored.includes(server.seedOf(id))).toBe(true);
  expect(told.includes(server.seedOf(id))).toBe(false);
  for (const secret of [owner.key, friend.key, invitation, watch]) {
    expect({ told: told.includes(secret), stored: stored.includes(secret) }).toEqual({ told: false, stored: false });
  }
});

it('opens one rematch, for the same players and spectators, with a fresh seed', async () => {
  const { id, owner, friend, tabs } = battle;
  const [first, second] = await Promise.all([owner, friend].map((player) => player.call(`/tables/${id}/rematch`, {})));
  expect(second).toEqual(first);
  await tabs[0].until(({ table }) => table.rematch === first.id);

  const tab = await friend.join(first.id);
  expect(tab.table.seats).toMatchObject([
    { name: 'Amuro', mine: false },
    { name: 'Char', mine: true },
  ]);
  expect(tab).toMatchObject({ promptId: 0, view: { result: null, terms: tabs[0].view.terms } });
  expect(server.seedOf(first.id)).not.toBe(server.seedOf(id));
  await new Player(server).join(first.id, { watch: (await owner.links(id)).watch });
});

it('refuses a rematch to a stranger, and before the end', async () => {
  const player = new Player(server);
  const unfinished = await player.open(['me', 'me']);
  await expect(player.call(`/tables/${battle.id}/rematch`, {})).rejects.toThrow('403: Only the players');
  await expect(player.call(`/tables/${unfinished}/rematch`, {})).rejects.toThrow('409: This game is not over');
});

it('lists a player’s own tables, the latest played first', async () => {
  const { id, owner, tabs } = await twoPlayers(server);
  const newer = await owner.open(['me', 'computer']);
  await play(tabs, passive, ({ prompt }) => prompt.kind === 'act');

  expect(await owner.call('/tables')).toMatchObject([
    { id, waitingOn: tabs[0].view.prompt.seat, result: null, seats: [{ mine: true }, { name: 'Char', mine: false }] },
    { id: newer, seats: [{ name: 'Amuro' }, { computer: true }] },
  ]);
  const finished = (await battle.friend.call('/tables')).find((table) => table.id === battle.id);
  expect(finished).toMatchObject({ waitingOn: null, result: battle.tabs[0].view.result });
  expect(await new Player(server).call('/tables')).toEqual([]);
});

it('keeps “ask me everything” for the seat that turned it on', async () => {
  const { id, owner, friend, tabs } = await twoPlayers(server);
  tabs[0].send('prefer', { askEverything: true });
  await tabs[0].until(({ table }) => table.askEverything);
  expect((await owner.join(id)).table.askEverything).toBe(true);
  expect((await friend.join(id)).table.askEverything).toBe(false);
});
