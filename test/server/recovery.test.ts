import { afterAll, beforeAll, expect, it } from 'vitest';
import { greedy, passive, play, Player, twoPlayers } from '../support/player';
import { TestServer } from '../support/server';

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

async function crash(tabs) {
  await server.kill('SIGKILL');
  await Promise.all(tabs.map((tab) => tab.closed()));
  await server.start();
}

const asksShieldBreak = ({ prompt }) => prompt?.options?.some(({ id }) => id === 'break');

/** Nearly every battle comes to one. The dice are real, so a battle that does not is fought again. */
async function battleAtShieldBreak() {
  for (;;) {
    const table = await twoPlayers(server, 'perevalka');
    await play(table.tabs, greedy, asksShieldBreak);
    if (asksShieldBreak(table.tabs[0].view)) return table;
  }
}

it('brings both players back to a defender’s Shield Break after kill -9, and the match goes on to its end', async () => {
  const { id, owner, friend, tabs: before } = await battleAtShieldBreak();
  const { log, view } = before[0];
  const attack = log.slice(log.findLastIndex(({ type }) => type === 'attack'));
  expect(attack.some(({ faces }) => faces?.length > 0)).toBe(true);

  await crash(before);
  const tabs = await Promise.all([owner.join(id), friend.join(id)]);

  expect(tabs.map((tab) => tab.match)).toEqual(before.map((tab) => tab.match));
  expect(tabs[0].table.seedHash).toBe(before[0].table.seedHash);

  await tabs[view.prompt.seat].decide({ type: 'choose', option: 'break' });
  await play(tabs, greedy);

  expect(tabs[0].log[log.length]).toMatchObject({ type: 'shield', broken: true });
  expect(tabs[0].log.at(-1)).toEqual({ type: 'ended', result: tabs[1].view.result });
  const fresh = await owner.join(id);
  expect(tabs.map((tab) => tab.match)).toEqual([fresh.match, fresh.match]);
  expect(server.errors).toBe('');
});

it('counts a command once when the server dies with it in flight and it is sent again', async () => {
  const player = new Player(server);
  const id = await player.open(['me', 'me']);
  const before = await player.join(id);
  await play([before], passive, ({ prompt }) => prompt.kind === 'act');
  await before.ask('chat', { text: 'Still here?' }, 'chat');
  const decision = { promptId: before.promptId, command: passive(before.view) };

  before.send('decide', decision);
  await crash([before]);
  const tab = await player.join(id);
  expect(tab.promptId).toBeGreaterThanOrEqual(before.promptId);
  tab.send('decide', decision);
  tab.send('decide', decision);
  await tab.catchUp();

  expect(tab.promptId).toBe(decision.promptId + 1);
  expect(tab.chat[0].text).toBe('Still here?');
  expect((await player.join(id)).match).toEqual(tab.match);
});

it('lets the computer take up its move after kill -9, against a person and against itself', async () => {
  const player = new Player(server);
  const ids = [await player.open(['me', 'computer']), await player.open(['computer', 'computer'])];
  const solo = await player.join(ids[0]);
  await play([solo], passive, ({ prompt }) => prompt.kind === 'act' && prompt.seat === 0);
  const watched = await player.join(ids[1]);
  await watched.until(() => watched.promptId > 0);
  await play([solo], passive, ({ prompt }) => prompt.seat === 1);

  await crash([solo, watched]);

  for (const [index, before] of [solo, watched].entries()) {
    const tab = await player.join(ids[index]);
    expect(tab.promptId).toBeGreaterThanOrEqual(before.promptId);
    expect(tab.log.slice(0, before.log.length)).toEqual(before.log);
    await play([tab], passive);
    expect(tab.view.result).not.toBeNull();
    expect((await player.join(ids[index])).match).toEqual(tab.match);
  }
  expect(server.errors).toBe('');
});
