import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { LARGEST_MESSAGE } from '#shared/protocol/limits';
import { Player } from '../support/player';
import { TestServer } from '../support/server';

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

const get = (path, headers) => fetch(server.url + path, { headers });
const textOf = async (path) => (await get(path)).text();
const scriptPath = async () => (await textOf('/')).match(/\/assets\/[^"]+\.js/)[0];

async function post(path, body, key = new Player(server).key) {
  const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json' };
  const response = await fetch(server.url + path, { method: 'POST', headers, body });
  return `${response.status}: ${(await response.json()).error}`;
}

it('answers /healthz', async () => {
  expect((await get('/healthz')).status).toBe(200);
});

it('serves the designs of the miniatures that pose for cards', async () => {
  const miniatures = await (await get('/api/miniatures')).json();

  expect(miniatures).toContainEqual({ id: 'zaku-ii', miniature: expect.objectContaining({ family: 'rounded' }) });
});

describe('pages', () => {
  it('come under a policy of our own origin that works over plain http', async () => {
    const { headers } = await get('/');
    const policy = headers.get('content-security-policy');
    expect(policy.split(';')).toEqual(
      expect.arrayContaining(["default-src 'self'", "script-src 'self' 'wasm-unsafe-eval'"]),
    );
    expect(policy).not.toMatch(/upgrade-insecure-requests|unsafe-inline|https?:|\*/);
    expect(headers.get('strict-transport-security')).toBeNull();
  });

  it.each(['/tables/abc', '/scenarios/perevalka', '/new?from=home'])(
    'at %s are the app, never cached',
    async (path) => {
      const response = await get(path);
      expect(response.status).toBe(200);
      expect(response.headers.get('cache-control')).toBe('no-cache');
      expect(await response.text()).toBe(await textOf('/'));
    },
  );

  it('are looked for at once at an address full of dots', async () => {
    const response = await fetch(`${server.url}/${'a.b'.repeat(40)}!`, { signal: AbortSignal.timeout(10_000) });
    expect(response.status).toBe(404);
  });
});

describe('assets', () => {
  it.each(['br', 'gzip'])('come as %s to a browser that takes it, and are cached for good', async (encoding) => {
    const path = await scriptPath();
    const [plain, packed] = await Promise.all(
      ['identity', encoding].map((each) => get(path, { 'accept-encoding': each })),
    );
    expect(plain.headers.get('content-encoding')).toBeNull();
    expect(Object.fromEntries(packed.headers)).toMatchObject({
      'content-encoding': encoding,
      'content-type': 'text/javascript',
      'cache-control': expect.stringContaining('immutable'),
      vary: 'Accept-Encoding',
    });
    expect(await packed.text()).toBe(await plain.text());
  });

  it.each(['/assets/gone.js', '/assets/gone', '/favicon.ico', '/..%2Fserver%2Fcli.js'])('404 at %s', async (path) => {
    const response = await get(path);
    expect(response.status).toBe(404);
    expect(response.headers.get('cache-control') ?? '').not.toContain('immutable');
  });

  it('come whole when the range asked for makes no sense', async () => {
    expect(await (await get('/', { range: 'bytes=9-3' })).text()).toBe(await textOf('/'));
  });
});

describe('the API', () => {
  it('does not include Colyseus’s matchmaking', async () => {
    expect(await post('/matchmake/create/table', '{}')).toBe('404: There is nothing at this address.');
  });

  it('gives the menu, and a scenario with its armies deployed', async () => {
    const player = new Player(server);
    const { scenarios } = await player.call('/menu');
    expect(scenarios.map(({ id }) => id)).toContain('perevalka');
    expect((await player.call('/scenarios/perevalka')).units).toHaveLength(14);
    await expect(player.call('/scenarios/constructor')).rejects.toThrow(/^404: .*perevalka/);
  });

  it('tells the owner that only this machine can reach the server', async () => {
    const owner = new Player(server);
    const { reach } = await owner.links(await owner.open(['me', 'friend']));
    expect(reach).toEqual({ loopbackOnly: true, addresses: [] });
  });

  const table = { scenario: 'perevalka', seats: ['me', 'me'] };
  it.each([
    [{ ...table, name: 'x'.repeat(LARGEST_MESSAGE) }, `413: A request is at most ${LARGEST_MESSAGE} bytes.`],
    [{ ...table, seats: ['me'] }, '400: This scenario has 2 seats.'],
    [{ ...table, armies: ['zeon-raiders'] }, '400: Pick 2 armies.'],
    [{ ...table, armies: ['zeon-raiders', 'titans'] }, /^400: .*titans/],
    [{ ...table, scenario: 'jaburo' }, /^400: .*jaburo/],
    [{ ...table, name: ' ' }, '400: name: a name cannot be empty.'],
    [{ ...table, seed: 'mine' }, /^400: .*seed/],
  ])('refuses a bad table in a plain sentence (%#)', async (body, sentence) => {
    expect(await post('/api/tables', JSON.stringify(body))).toMatch(sentence);
  });

  it('explains a request that it cannot read, and logs none of them', async () => {
    expect(await post('/api/tables', '{"scenario":')).toBe('400: The request could not be read.');
    expect(await post('/api/tables/%E0/entry', '{}')).toBe('400: The request could not be read.');
    expect(await post('/api/tables', '{}', 'short')).toBe('401: The request carries no player key.');
    expect(await post('/api/nothing', '{}')).toBe('404: There is nothing at this address.');
    expect(server.errors).toBe('');
  });
});
