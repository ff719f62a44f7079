import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { sum } from '#shared/engine/collections';
import { catalogue } from '../../server/content';
import { armiesContest } from '../../server/simulation/battle-contest';
import { MOST_CHECKS, openBalanceChecks } from '../../server/simulation/checks';
import { pairingOf } from '../../server/simulation/series';
import { Player } from '../support/player';
import { TestServer } from '../support/server';

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

const depot = catalogue.scenarios.get('supply-depot');
const patrol = catalogue.armies.get('federation-patrol');
const lone = { ...patrol, name: 'Lone GM', limit: 500, units: patrol.units.slice(1, 2) };
const LONG = { scenario: 'supply-depot', games: 500, level: 'normal' };

const ask = ({ key }, request, signal) =>
  fetch(`${server.url}/api/balance`, {
    method: 'POST',
    headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
    body: JSON.stringify(request),
    signal,
  });

describe('a balance check', () => {
  it('plays an army of the hangar against a stock one, and tells of every game', async () => {
    const player = new Player(server);
    await player.call('/hangar/items', { id: 'lone-gm-army', file: lone, base: 0, writer: 'this-test', serial: 1 });

    const response = await ask(player, { ...LONG, games: 2, armies: [{ hangar: 'lone-gm-army' }, 'zeon-raiders'] });

    const news = (await response.text())
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(new Set(news.map(({ played }) => played))).toEqual(new Set([0, 1, 2]));
    expect(news.at(-1)).toMatchObject({
      contenders: [
        { name: 'Lone GM', wins: 0 },
        { name: catalogue.armies.get('zeon-raiders').name, wins: 2 },
      ],
      draws: 0,
      cutOff: 0,
    });
  });

  it.each([
    [{ games: 501 }, '500'],
    [{ level: 'brutal' }, 'level'],
    [{ scenario: { hangar: 'not-mine' } }, 'no such scenario'],
    [{ armies: ['zeon-raiders', { hangar: 'lone-gm-army' }] }, 'no such army'],
  ])('refuses %j', async (changes, cause) => {
    const { status, answer } = await new Player(server).request('/balance', { ...LONG, ...changes });
    expect([status, answer.error]).toEqual([400, expect.stringContaining(cause)]);
  });

  it('is one to a player and a few to a server, leaves a table’s bot free, and makes room when its asker goes', async () => {
    const [late, ...players] = Array.from({ length: MOST_CHECKS + 1 }, () => new Player(server));
    const leaving = new AbortController();
    const running = await Promise.all(players.map((player) => ask(player, LONG, leaving.signal)));
    const refusalOf = async (player) => (await player.request('/balance', LONG)).answer.error;

    expect(await refusalOf(players[0])).toContain('You already have a balance check running');
    expect(await refusalOf(late)).toContain(`runs ${MOST_CHECKS} balance checks at a time`);
    const tab = await late.join(await late.open(['computer', 'computer']));
    await tab.until(() => tab.promptId > 1);
    await tab.leave();

    // A response that nothing refers to may be collected, which would end its check early.
    expect(running.map(({ status }) => status)).toEqual(players.map(() => 200));

    leaving.abort();
    await expect.poll(async () => (await ask(players[0], { ...LONG, games: 1 })).status, { timeout: 20_000 }).toBe(200);
  });

  it('stops its game in the middle once it is not wanted', async () => {
    const checks = openBalanceChecks(new URL('../../dist/server/simulation-worker.js', import.meta.url));
    const armies = ['federation-battalion', 'zeon-battalion'].map((name) => catalogue.armies.get(name));
    const series = {
      game: 'skirmish',
      contest: armiesContest(catalogue.scenarios.get('regiment'), armies),
      bots: ['greedy'],
      seed: 'long',
    };
    const [leaving, heard] = [new AbortController(), []];
    const tell = (news) => heard.push(news) && news.decisions > 0 && leaving.abort();

    await checks.run({ player: 'Kai', series, games: 500, signal: leaving.signal, tell });

    expect(sum(heard.map(({ played }) => played))).toBe(0);
    expect(checks.whyNotNow('Kai')).toBeUndefined();
    await checks.close();
  });

  it('tells two armies of one name apart when they change sides', () => {
    const { sides, armies } = armiesContest(depot, [lone, lone]);
    expect(sides.map(({ name }) => name)).toEqual(['Lone GM 1', 'Lone GM 2']);
    expect(armies.swapped.sides.map(({ name }) => name)).toEqual(['Lone GM 2', 'Lone GM 1']);
  });

  it('gives each of two unlike bots each army on each side', () => {
    const series = { contest: armiesContest(depot, [lone, patrol]), bots: ['greedy', 'random'] };
    const firstSides = [0, 1, 2, 3]
      .map((index) => pairingOf(series, index))
      .map(({ botAt, sides }) => `${botAt[0]} ${sides[0].name}`);
    expect(new Set(firstSides).size).toBe(4);
  });
});
