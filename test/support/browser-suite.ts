import { afterAll, afterEach, beforeAll } from 'vitest';
import { greedy, play, twoPlayers } from './player';
import { TestServer } from './server';
import { serverView } from './server-view';
import { LAN_HOST, launchBrowser, Visitor } from './visitor';

const THRIFTY = [
  // With no graphics card, Chromium puts a page together more cheaply by itself than through an imitated one.
  '--disable-gpu-compositing',
  '--disable-gpu-rasterization',
  // A test's page is gone before collecting its garbage or optimising its code to the full would pay.
  '--js-flags=--max-opt=2 --min-semi-space-size=32',
];

/** A real server and a real browser for one file of tests. A test fails if any of its visitors met a problem. */
export function browserSuite(variables = {}) {
  const server = new TestServer(variables);
  const visitors = [];
  let browser;

  beforeAll(async () => {
    [browser] = await Promise.all([launchBrowser(THRIFTY), server.start()]);
  });
  afterEach(async () => {
    const problems = visitors.flatMap((visitor) => visitor.problems);
    await Promise.all(visitors.splice(0).map((visitor) => visitor.leave()));
    if (problems.length > 0) throw new Error(`The page had problems:\n${problems.join('\n')}`);
  });
  afterAll(async () => {
    await browser?.close();
    await server.dispose();
  });

  async function visit(address, options = {}) {
    const visitor = await Visitor.arrive(browser, new URL(address, server.url).href, options);
    visitors.push(visitor);
    return visitor;
  }

  /** One person playing both sides of Perevalka, deployed automatically, with the Federation about to act. */
  async function hotSeat(options = {}) {
    const player = await visit('/new', options);
    await player.page.getByLabel('Played by').nth(1).selectOption('me');
    await player.press('Open the table');
    await player.press(/go first.*Blues and Royals/);
    for (const side of ['Blues and Royals', '711 Regiment']) {
      await player.region('Decision').getByText(`${side}: Click in the lit zone`).waitFor();
      await player.press('Auto-deploy');
    }
    await player.press('Go on to units');
    await player.button('Next unit').waitFor();
    return player;
  }

  /** A table that two people have played by the API up to some point, each now with a page open on it. */
  async function twoPages(stop, options = {}) {
    const table = await twoPlayers(server, 'perevalka');
    await play(table.tabs, greedy, stop);
    const pageOf = async ({ key }) => {
      const visitor = await visit(`/tables/${table.id}`, {
        before: `localStorage['sortie.key'] = '${key}'`,
        ...options,
      });
      await visitor.region('Decision').waitFor();
      return visitor;
    };
    return { ...table, pages: [await pageOf(table.owner), await pageOf(table.friend)] };
  }

  return {
    twoPages,
    server,
    visit,
    hotSeat,
    view: (visitor) => serverView(server, visitor),
    overLan: (path) => `http://${LAN_HOST}:${new URL(server.url).port}${path}`,
  };
}

export const unitNamed = (view, name) => view.units.find(({ id }) => view.terms.sheets[id].name === name);
