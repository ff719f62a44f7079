import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { range } from '#shared/engine/collections';
import { PASSWORD_HEADER } from '#shared/protocol/limits';
import { rationed } from '../../server/bots/rations';
import { networkOf } from '../../server/http/callers';
import { ALLOWANCES, openAllowances, PLAYERS_PER_ADDRESS } from '../../server/limits/allowances';
import { MOST_CONNECTIONS } from '../../server/limits/connections';
import { passive, play, Player, twoPlayers } from '../support/player';
import { TestServer } from '../support/server';

const PASSWORD = 'pässword 赤';
const open = new TestServer({ SORTIE_LIMIT_FACTOR: '1' });
const proxied = new TestServer({
  SORTIE_LIMIT_FACTOR: '0.2',
  SORTIE_TRUST_PROXY: 'loopback',
  SORTIE_HOST_PASSWORD: PASSWORD,
  SORTIE_STORAGE_LIMIT: '0.0006',
});
beforeAll(() => Promise.all([open.start(), proxied.start()]));
afterAll(() => Promise.all([open.dispose(), proxied.dispose()]));

const DUEL = { game: 'ms-war', seats: ['me', 'me'] };
const reasonsOf = (tab) => tab.all('refused').map(({ reason }) => reason);

/** Its answer comes after those to all that was sent before. */
const drain = async (tab) => {
  tab.send('rename', { name: 'Drained' });
  await tab.until(({ table }) => table.seats.some(({ name }) => name === 'Drained'));
};

describe('a socket', () => {
  it('is refused chat past its rate, and can still play', async () => {
    const { tabs } = await twoPlayers(open);
    for (const line of range(ALLOWANCES.chat.most + 5)) tabs[0].send('chat', { text: `${line}` });
    await drain(tabs[0]);

    expect(tabs[0].chat).toHaveLength(ALLOWANCES.chat.most);
    expect(reasonsOf(tabs[0])).toEqual(
      Array(5).fill(expect.stringMatching(/allows a player 15 lines of chat in 10 seconds. Try again in \d+ second/)),
    );
    await play(tabs, passive, () => tabs[0].promptId >= 2);
  });

  it('is cut off when it floods, with the reason, while its opponent and another table go on', async () => {
    const [{ tabs }, other] = [await twoPlayers(open), await twoPlayers(open)];
    for (const _ of range(10_000)) tabs[0].send('decide', { promptId: 99, command: null });

    await Promise.all([tabs[0].closed(), play(other.tabs, passive, () => other.tabs[0].promptId >= 5)]);

    expect(reasonsOf(tabs[0])).toContainEqual(expect.stringContaining('100 commands in 10 seconds'));
    expect(reasonsOf(tabs[0])).toContainEqual(expect.stringContaining('2,000 messages'));
    expect(reasonsOf(tabs[0]).length).toBeLessThan(10_000);
    await drain(tabs[1]);
    expect(open.errors).toBe('');
  });

  it('is one of only so many that a player has', async () => {
    const player = new Player(open);
    const [id, tabs] = [await player.open(['me', 'me']), []];
    for (const _ of range(MOST_CONNECTIONS - 1)) tabs.push(await player.join(id));

    const [last, oneTooMany] = [await player.enter(id), await player.enter(id)];
    await player.connect(last);
    await expect(player.connect(oneTooMany)).rejects.toThrow('20 tables open at once');
    await expect(player.join(id)).rejects.toThrow('429: A player can have 20 tables open at once');
    await tabs[0].leave();
    await vi.waitFor(() => player.join(id), { timeout: 30_000, interval: 500 });
  });
});

describe('the API', () => {
  it('does not unfold a compressed body', async () => {
    const headers = { 'content-type': 'application/json', 'content-encoding': 'gzip' };
    const response = await fetch(`${open.url}/api/hangar/items`, { method: 'POST', headers, body: gzipSync('{}') });
    expect(response.status).toBe(415);
  });

  it('refuses a player’s new tables past their rate, and not another’s', async () => {
    const [player, statuses] = [new Player(open), []];
    for (const _ of range(ALLOWANCES.newTables.most)) statuses.push((await player.request('/tables', {})).status);

    expect(new Set(statuses)).toEqual(new Set([400]));
    expect(await player.request('/tables', DUEL)).toEqual({
      status: 429,
      answer: { error: expect.stringContaining('30 new tables') },
    });
    expect(await new Player(open).request('/tables', DUEL)).toMatchObject({ status: 200 });
  });

  /** Each with a new key, and each claiming to be forwarded for a new address. Says how many were let in. */
  async function strangersLetIn(server, count, forwarded) {
    let letIn = 0;
    for (const stranger of range(count)) {
      const player = Object.assign(new Player(server), { headers: { 'x-forwarded-for': forwarded(stranger) } });
      if ((await player.request('/tables/none/rematch', {})).status !== 429) letIn++;
    }
    return letIn;
  }

  it('believes no forwarded address unless a proxy is named', async () => {
    const limit = ALLOWANCES.newTables.most * PLAYERS_PER_ADDRESS;
    expect(
      await strangersLetIn(open, limit + 1, (stranger) => `10.0.${stranger >> 8}.${stranger & 255}`),
    ).toBeLessThanOrEqual(limit);
  });

  it('believes a named proxy, and only for the address that it added itself', async () => {
    const limit = 0.2 * ALLOWANCES.newTables.most * PLAYERS_PER_ADDRESS;
    expect(await strangersLetIn(proxied, limit + 5, (stranger) => `10.0.0.${stranger}, 192.0.2.1`)).toBe(limit);
    expect(await strangersLetIn(proxied, 1, () => '192.0.2.2')).toBe(1);
  });

  it.each([
    ['192.0.2.1', '192.0.2.1'],
    ['::ffff:192.0.2.1', '192.0.2.1'],
    ['2001:db8:0:7:a:b:c:d', '2001:db8:0:7::/64'],
    ['2001:0DB8::7:0:0:0:1', '2001:db8:0:7::/64'],
    ['fe80::1%eth0', 'fe80:0:0:0::/64'],
  ])('counts %s as %s', (address, network) => expect(networkOf(address)).toBe(network));
});

describe('a host’s password', () => {
  const withPassword = (password) =>
    Object.assign(new Player(proxied), { headers: { [PASSWORD_HEADER]: encodeURIComponent(password) } });

  it.each(['/tables', '/TABLES/', '/positions', '/tables/any/branches', '/assets', '/assets/scans', '/balance'])(
    'is needed for %s',
    async (path) => {
      expect(await new Player(proxied).request(path, DUEL)).toEqual({
        status: 401,
        answer: { error: expect.stringContaining('password') },
      });
    },
  );

  it('opens a table, which a friend joins without it', async () => {
    const [host, friend] = [withPassword(PASSWORD), new Player(proxied)];
    const id = await host.open(['me', 'friend']);
    await friend.sit(id, await host.invitation(id));
    expect((await friend.join(id)).table.seats[1].mine).toBe(true);
    expect(proxied.logged).not.toContain('ssword');
  });

  it('cannot be guessed at for long', async () => {
    const guesser = withPassword('guess');
    const guess = async () => (await guesser.request('/host-password')).status;
    expect([await guess(), await guess()]).toEqual([401, 429]);
    guesser.headers = withPassword(PASSWORD).headers;
    expect(await guess()).toBe(429);
  });

  it('does not open a table on a full server, whose matches go on', async () => {
    const open = () => withPassword(PASSWORD).request('/tables', { scenario: 'regiment', seats: ['me', 'me'] });
    const host = withPassword(PASSWORD);
    const tab = await host.join(await host.open(['me', 'me']));
    await vi.waitFor(async () => expect((await open()).answer.error).toContain('This server is full'), {
      timeout: 60_000,
    });
    await tab.decide(passive(tab.view));
  });
});

it('counts the time worked for a player, and lets their address have only three times as much', async () => {
  const { startWork, spend } = openAllowances(0.001);
  const whyNot = async (player) => (await spend('work', { player, address: 'club' }, 0))?.refused;
  function work(player, ms) {
    const [charge, until] = [startWork({ player, address: 'club' }), performance.now() + ms];
    while (performance.now() < until);
    charge();
  }

  work('first', 6);
  expect(await whyNot('first')).toContain('a player 0.005 seconds of its own work');
  work('second', 10);
  expect(await whyNot('other')).toContain('one address 0.015 seconds');
});

describe('the computer’s thought', () => {
  it.each([
    ['a player with many tables', () => ({ player: 'hog', address: 'home' })],
    ['an address with many keys', (key) => ({ player: `${key}`, address: 'home' })],
    ['many tables that nobody is at', (key) => ({ player: `${key}` })],
  ])('for %s does not make another player wait behind it all', async (_, payerOf) => {
    const order = [];
    const think = async ({ bot }) => ({ answer: order.push(bot), ms: 1 });
    const bots = rationed({ think }, openAllowances(1));
    const hogs = range(5).map((key) => bots.think({ bot: 'hog' }, payerOf(key)));
    await Promise.all([...hogs, bots.think({ bot: 'other' }, { player: 'other', address: 'away' })]);
    expect(order.indexOf('other')).toBe(1);
  });

  it('is refused to a player who has had their share, for moves and hints alike', async () => {
    const slow = async () => ({ answer: 'Wait.', ms: 1000 * ALLOWANCES.thinking.most + 1 });
    const bots = rationed({ think: slow, advise: slow }, openAllowances(1));
    const spent = expect.objectContaining({
      refused: expect.stringContaining('300 seconds of the computer’s thought in 10 minutes'),
    });
    const answers = [
      await bots.think({}, { player: 'hog' }),
      await bots.think({}, { player: 'hog' }),
      await bots.advise({}, { player: 'hog' }),
      await bots.advise({}, { player: 'other' }),
    ];
    expect(answers).toEqual(['Wait.', spent, spent, 'Wait.']);
  });
});
