import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { LONGEST_CHAT, LONGEST_NAME, MOST_PINNED_RULERS, MOST_RULER_POINTS } from '#shared/protocol/limits';
import { twoPlayers } from '../support/player';
import { TestServer } from '../support/server';

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

describe('chat', () => {
  it('reaches everyone as it was typed, and is kept for those who come later', async () => {
    const { tabs, watch } = await twoPlayers(server);
    const texts = ['シャア専用ザク', 'مرحبا بالعالم', '👩‍🚀🎲', 'ν José', '<b>bold</b>', '機'.repeat(LONGEST_CHAT)];
    for (const text of texts) await tabs[1].ask('chat', { text }, 'chat');

    const spectator = await watch();
    await spectator.ask('chat', { text: 'Hello' }, 'chat');
    await tabs[0].until(({ chat }) => chat.length > texts.length);

    const lines = [
      ...texts.map((text) => ({ name: 'Char', seat: 1, text })),
      { name: 'Kai', seat: null, text: 'Hello' },
    ];
    expect([tabs[0].chat, spectator.chat]).toEqual([lines, lines]);
  });

  it('refuses a line that is empty or too long, and says the limit', async () => {
    const { tabs, watch } = await twoPlayers(server);
    expect(await tabs[0].refusalOf('chat', { text: ' \n' })).toContain('cannot be empty');
    expect(await tabs[0].refusalOf('chat', { text: 'x'.repeat(LONGEST_CHAT + 1) })).toContain(
      `at most ${LONGEST_CHAT}`,
    );
    expect((await watch()).chat).toEqual([]);
  });
});

describe('a new name', () => {
  it('shows to everyone and is kept', async () => {
    const { id, friend, tabs, watch } = await twoPlayers(server);
    tabs[1].send('rename', { name: ' クワトロ <b>😎 ' });
    (await watch()).send('rename', { name: 'كاي' });

    await tabs[0].until(({ table }) => table.seats[1].name !== 'Char' && table.spectators[0] === 'كاي');
    expect((await friend.join(id)).table.seats.map(({ name }) => name)).toEqual(['Amuro', 'クワトロ <b>😎']);
  });

  it('has a limit', async () => {
    const { tabs } = await twoPlayers(server);
    const name = 'x'.repeat(LONGEST_NAME + 1);
    expect(await tabs[0].refusalOf('rename', { name })).toContain(`at most ${LONGEST_NAME}`);
  });
});

describe('gestures', () => {
  const spot = { x: 1.5, y: 0.1, z: 2.25 };
  const pointing = { pointer: spot, ghost: null, ruler: [], pinned: [], ping: null };

  it('go to the others, latecomers too, and leave with their maker', async () => {
    const { tabs, watch } = await twoPlayers(server);
    tabs[1].send('gesture', pointing);
    const seen = await tabs[0].until((tab) => tab.all('gesture')[0]);
    expect(seen).toMatchObject({ name: 'Char', seat: 1, gesture: pointing });
    expect(await (await watch()).until((tab) => tab.all('gesture')[0])).toEqual(seen);

    await tabs[1].catchUp();
    await tabs[1].leave();

    expect(tabs[1].all('gesture')).toEqual([]);
    expect(await tabs[0].until((tab) => tab.all('gesture')[1])).toEqual({ ...seen, gesture: null });
    const latecomer = await watch();
    await latecomer.catchUp();
    expect(latecomer.all('gesture')).toEqual([]);
  });

  it('fit in one message at their largest, and are refused beyond it', async () => {
    const { tabs } = await twoPlayers(server);
    const ruler = Array(MOST_RULER_POINTS).fill({ ...spot, unit: 'u'.repeat(40) });
    const largest = { ...pointing, ruler, pinned: Array(MOST_PINNED_RULERS).fill(ruler) };
    tabs[1].send('gesture', largest);
    expect((await tabs[0].until((tab) => tab.all('gesture')[0])).gesture).toEqual(largest);
    expect(await tabs[1].refusalOf('gesture', { ...pointing, ruler: [...ruler, spot] })).toContain('ruler');
  });
});
