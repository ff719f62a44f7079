import { bestBy } from '#shared/engine/collections';
import { loadRays } from '#shared/geometry/rays';
import { enemyInSight } from '#shared/skirmish/sight/targets';
import { enemiesOf, fieldedBy, nameOf, sheetOf } from '#shared/skirmish/units';
import { readyWeapons } from '#shared/skirmish/weapons';
import { seededRandom } from '../../server/bots/luck';
import { games } from '../../server/games';
import { play, Player } from '../support/player';
import { TestServer } from '../support/server';
import { serverView, withRoomOf } from '../support/server-view';
import { launchBrowser, Visitor } from '../support/visitor';
import { walkover } from '../support/walkover';

await loadRays();
const [server, browser] = await Promise.all([new TestServer().start(), launchBrowser()]);
const settings = { speed: 0, reducedMotion: true, muted: true };
const visit = (path, options = {}) => Visitor.arrive(browser, server.url + path, { settings, ...options });

async function photograph(visitor, path, options = {}) {
  await visitor.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  await visitor.page.screenshot({ path, quality: 86, timeout: 120_000, ...options });
  console.log(path);
}

const hidePanels = ({ page }, selector) =>
  page.locator(selector).evaluateAll((panels) => panels.forEach((panel) => (panel.style.opacity = '0')));

const select = ({ page }, name) =>
  page.getByRole('navigation', { name: 'Units' }).getByText(name, { exact: true }).click();

async function pressKeys({ page }, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The computer plays both sides until the Federation is about to act in the given round. */
async function playUntilRound(player, round) {
  const greedy = games.get('skirmish').bots.get('greedy');
  for (let view = await serverView(server, player); ; view = await serverView(server, player)) {
    if (view.result || (view.round >= round && view.prompt.kind === 'act' && view.seat === 0)) return view;
    const command = greedy(view, seededRandom('screenshots'));
    await withRoomOf(server, player, async (room, next) => {
      room.send('decide', { promptId: view.promptId, command });
      await next('update');
    });
  }
}

/** A shot with some cover and some choice of weapons makes the most telling picture. */
function bestDuel(view) {
  const duels = fieldedBy(view, 0).flatMap((unit) =>
    enemiesOf(view, unit).map((enemy) => ({ unit, enemy, seen: enemyInSight(view, unit, enemy.id) })),
  );
  const interest = ({ unit, seen }) =>
    -Math.abs(seen.hidden - 0.45) * 40 -
    Math.abs(seen.distance - 16) -
    (readyWeapons(view, unit).some(({ range }) => range?.[1] > 12) ? 0 : 50) +
    sheetOf(view, unit).points / 100;
  return bestBy(
    duels.filter(({ seen }) => !seen.refused),
    interest,
  );
}

/** A card table at which both seats are this visitor's, played by the computer as far as a crowded battle. */
async function duelInFullSwing({ page }) {
  const player = new Player(server, 'Player');
  await page.evaluate((key) => (localStorage['sortie.key'] = key), player.key);
  const greedy = games.get('ms-war').bots.get('greedy');
  const isTelling = ({ turn, fight, prompt }) => turn > 7 && fight?.defenders.length > 0 && prompt.seat === 0;
  for (;;) {
    const { id } = await player.call('/tables', { game: 'ms-war', seats: ['me', 'me'] });
    const tab = await player.join(id);
    await play([tab], (view) => greedy(view, seededRandom('screenshots')), isTelling);
    if (!tab.view.result) return id;
  }
}

/** A campaign of this visitor's alone, up to the Federation's orders after the first battle. */
async function campaignUnderWay({ page }) {
  const player = new Player(server, 'Player');
  await page.evaluate((key) => (localStorage['sortie.key'] = key), player.key);
  const { id } = await player.call('/tables', { game: 'campaign', seats: ['me', 'me'] });
  const [tab, luck] = [await player.join(id), seededRandom('screenshots')];
  const isTelling = ({ prompt, battles }) => battles.length > 0 && prompt.kind === 'orders' && prompt.seat === 0;
  while (!isTelling(tab.view)) {
    const stop = (view) => view.prompt.kind === 'battle' || isTelling(view);
    await play([tab], (view) => games.get('campaign').bots.get('greedy')(view, luck), stop);
    if (isTelling(tab.view)) break;
    await tab.move({ type: 'amend', amendment: { type: 'result', report: walkover(tab.view, 'picture').report } });
  }
  return id;
}

try {
  const player = await visit('/new');
  await player.page.getByLabel('Played by').nth(1).selectOption('me');
  await player.press('Open the table');
  await player.region('Decision').waitFor();
  const table = player.page.url();
  await player.page.goto(`${server.url}/tables`);
  const view = await playUntilRound({ page: { evaluate: (read) => player.page.evaluate(read), url: () => table } }, 2);
  const { unit, enemy } = bestDuel(view);
  await player.page.goto(table);
  await select(player, nameOf(view, unit));
  await pressKeys(player, '+ks');
  await player.region('Targets').getByText(nameOf(view, enemy), { exact: true }).click();
  await player.region('Target').waitFor();
  await photograph(player, 'docs/images/battle.jpg');

  await player.page.keyboard.press('v');
  await player.region('Eye view').getByText(/spots/).waitFor();
  await photograph(player, 'docs/images/eye-view.jpg');

  await pressKeys(player, ['v', 'Escape', ' ']);
  await player.press('Sight field of its enemies');
  await player.page.locator('[aria-label="Sight field"][aria-busy="false"]').waitFor({ timeout: 300_000 });
  await photograph(player, 'docs/images/sight-field.jpg');
  await player.leave();

  const general = await visit('/scenarios/regiment');
  await general.screenOf({ x: 0, z: 0 });
  await pressKeys(general, '+++jkksss');
  await photograph(general, 'docs/images/regiment.jpg');
  await general.leave();

  const owl = await visit('/scenarios/night-city');
  await owl.screenOf({ x: 0, z: 0 });
  await pressKeys(owl, '++jks');
  await photograph(owl, 'docs/images/night-city.jpg');
  await owl.page.goto(`${server.url}/scenarios/asteroid-field`);
  await owl.screenOf({ x: 0, z: 0 });
  await pressKeys(owl, '++lkks');
  await photograph(owl, 'docs/images/space.jpg');
  await owl.leave();

  const collector = await visit('/hangar');
  await collector.press('New army');
  await collector.page.getByRole('combobox', { name: 'Faction' }).selectOption({ label: 'Zeon' });
  for (const name of ['Gouf', 'Dom', 'Char Aznable']) await collector.press(`Add ${name}`);
  await collector.page.locator('canvas').waitFor();
  await collector.page.getByText('Saved', { exact: true }).waitFor();
  await photograph(collector, 'docs/images/hangar.jpg');
  await collector.leave();

  const builder = await visit('/editor');
  await builder.press('Generate', builder.page.getByRole('navigation', { name: 'Panels' }));
  await builder.page.getByLabel('Seed', { exact: true }).fill('Jaburo');
  await builder.press('Generate the table');
  await builder.press('Pieces');
  await builder.clickAt({ x: 20, z: 24 });
  await builder.page.waitForTimeout(20_000);
  await photograph(builder, 'docs/images/editor.jpg');
  await builder.leave();

  const duellist = await visit('/');
  const duel = await duelInFullSwing(duellist);
  await duellist.page.goto(`${server.url}/tables/${duel}`);
  await duellist.page.locator('.board canvas').first().waitFor();
  await duellist.page.waitForTimeout(25_000);
  await photograph(duellist, 'docs/images/cards.jpg');
  await duellist.leave();

  const commander = await visit('/');
  await commander.page.goto(`${server.url}/tables/${await campaignUnderWay(commander)}`);
  await commander.press(/of Earth Federation, at/);
  await photograph(commander, 'docs/images/campaign.jpg');
  await commander.leave();

  const admirer = await visit('/scenarios/perevalka', { viewport: { width: 1100, height: 540 } });
  await admirer.screenOf({ x: 0, z: 0 });
  await select(admirer, 'Dom 2');
  await admirer.press('Centre on it');
  await pressKeys(admirer, ['Escape', ...'+++++++lllkkaaaaaaaaa']);
  await hidePanels(admirer, '.panels, .labels');
  await photograph(admirer, 'client/pages/hero.jpg', { quality: 52, clip: { x: 400, y: 50, width: 700, height: 490 } });
} finally {
  await browser.close();
  await server.dispose();
}
