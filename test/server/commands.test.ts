import { afterAll, beforeAll, expect, it } from 'vitest';
import { LARGEST_MESSAGE } from '#shared/protocol/limits';
import { passive, play, Player, twoPlayers } from '../support/player';
import { TestServer } from '../support/server';

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

/** A deployed table, with the tab that must act and a legal decision for it. */
async function atFirstAction() {
  const table = await twoPlayers(server);
  await play(table.tabs, passive, ({ prompt }) => prompt.kind === 'act');
  const [acting, waiting] = table.tabs[0].isToDecide ? table.tabs : table.tabs.toReversed();
  const { match } = acting;
  const legal = { promptId: match.promptId, command: passive(match.view) };

  async function expectUnharmed() {
    await acting.catchUp();
    expect(acting.match).toEqual(match);
    expect((await table.owner.join(table.id)).match).toEqual(match);
    await acting.decide(legal.command);
  }
  return { ...table, acting, waiting, legal, expectUnharmed };
}

it('refuses malformed commands, each with a reason', async () => {
  const { acting, waiting, legal, expectUnharmed } = await atFirstAction();
  const { promptId, command } = legal;
  const commands = [
    undefined,
    null,
    'end-turn',
    [],
    { type: 'win' },
    { type: 'constructor' },
    { ...command, extra: 1 },
    { type: 'idle', unit: '__proto__' },
    { type: 'choose', option: 'break' },
    { type: 'move', unit: command.unit, to: { x: NaN, z: Infinity } },
    { type: 'move', unit: command.unit, to: { x: 1e9, z: 0 } },
    { type: 'shoot', unit: command.unit, weapon: 'toString', targets: [{ unit: 'nobody' }] },
  ];
  const envelopes = [undefined, null, 7, 'go', { command }, { promptId: '3', command }, { ...legal, seat: 1 }];

  for (const message of [...envelopes, ...commands.map((each) => ({ promptId, command: each }))]) {
    expect(await acting.refusalOf('decide', message), JSON.stringify(message)).toMatch(/\w.*\.$/);
  }

  await expectUnharmed();
  expect(waiting.all('refused')).toEqual([]);
  expect(server.errors).toBe('');
});

it('refuses an answer to a past or a future prompt', async () => {
  const { acting, legal, expectUnharmed } = await atFirstAction();
  for (const promptId of [legal.promptId - 1, legal.promptId + 1]) {
    expect(await acting.refusalOf('decide', { ...legal, promptId })).toContain('no longer open');
  }
  await expectUnharmed();
});

it('refuses the other player and a spectator', async () => {
  const { waiting, watch, legal, expectUnharmed } = await atFirstAction();
  expect(await waiting.refusalOf('decide', legal)).toBe('It is not your decision.');
  expect(await (await watch()).refusalOf('decide', legal)).toBe('Spectators cannot play.');
  await expectUnharmed();
});

it('counts a repeated command once', async () => {
  const { acting, legal } = await atFirstAction();
  for (let click = 0; click < 20; click++) acting.send('decide', legal);
  await acting.catchUp();
  expect(acting.promptId).toBe(legal.promptId + 1);
  expect(acting.all('refused')).toHaveLength(19);
});

it('refuses messages of unknown types, and keeps the socket open', async () => {
  const { acting, expectUnharmed } = await atFirstAction();
  for (const type of ['resign', 'constructor', '__proto__', '*', '', 42]) {
    expect(await acting.refusalOf(type, {}), String(type)).toBe('There is no such message.');
  }
  expect(await acting.ask('ping', {}, 'pong')).toEqual({});
  await expectUnharmed();
});

it('closes only the socket that sends too much, or bytes that are no message', async () => {
  const { id, owner, legal, expectUnharmed } = await atFirstAction();
  const [wordy, garbled] = [await owner.join(id), await owner.join(id)];
  const ROOM_DATA = 13;

  wordy.send('decide', { ...legal, command: 'x'.repeat(LARGEST_MESSAGE) });
  for (const bytes of [[], [255], [ROOM_DATA], [ROOM_DATA, 0xa1, 0x61, 0xdc, 0xff]]) {
    garbled.room.connection.send(new Uint8Array(bytes));
  }

  expect(await wordy.closed()).toBe(1009);
  await garbled.closed();
  await expectUnharmed();
});

it('carries the largest scenario whole', async () => {
  const player = new Player(server);
  const id = await player.open(['me', 'me'], 'regiment');
  const tab = await player.join(id);
  await play([tab], passive, ({ prompt }) => prompt.kind === 'act');
  expect(tab.view.units).toHaveLength(60);
  expect((await player.join(id)).match).toEqual(tab.match);
});
