import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { replayOf } from '#shared/engine/replay';
import { lossesIn } from '#shared/skirmish/review/report';
import { fielded, nameOf } from '#shared/skirmish/units';
import { seriousFaults } from '../support/axe';
import { browserSuite } from '../support/browser-suite';
import { greedy, play, twoPlayers } from '../support/player';
import { TestServer } from '../support/server';

const { server, visit, view } = browserSuite();
const otherServer = new TestServer();

const PATIENTLY = { timeout: 60_000 };
let link;
let replay;

beforeAll(async () => {
  const { id, owner, tabs } = await twoPlayers(server, 'perevalka');
  await play(tabs, greedy, ({ units }) => units.filter(({ status }) => status === 'destroyed').length >= 3);
  await tabs[1].move({ type: 'concede' });
  link = `/replays/${id}#replay=${tabs[0].table.replay}`;
  replay = replayOf(await owner.call(`/tables/${id}/record`, {}));
  await otherServer.start();
}, 240_000);
afterAll(() => otherServer.dispose());

const slider = ({ page }) => page.getByRole('slider', { name: 'Step' });
const expectStep = (visitor, step) => expect.poll(() => slider(visitor).inputValue(), PATIENTLY).toBe(String(step));

/** Each unit on the table with its Integrity, as the labels give it. */
async function expectTableAt({ page }, step) {
  const { view: battle } = replay.moments[step];
  const wanted = fielded(battle).map((unit) => `${nameOf(battle, unit)} ${unit.integrity}`);
  const read = (text) =>
    `${fielded(battle)
      .map((unit) => nameOf(battle, unit))
      .find((name) => text.startsWith(name))} ${text.match(/Integrity (\d+)/)?.[1]}`;
  await expect
    .poll(async () => (await page.locator('.unit-label').allTextContents()).map(read), PATIENTLY)
    .toEqual(wanted);
}

it('scrubs, steps, plays and jumps to kills by its link, with the measuring tools at hand', async () => {
  const visitor = await visit(link);
  const last = replay.moments.length - 1;
  const kill = lossesIn(replay)[0].step;

  const box = await slider(visitor).boundingBox();
  await visitor.page.mouse.move(box.x + 5, box.y + box.height / 2);
  await visitor.page.mouse.down();
  await visitor.page.mouse.move(box.x + box.width, box.y + box.height / 2, { steps: 4 });
  await visitor.page.mouse.up();
  await expectStep(visitor, last);
  await expectTableAt(visitor, last);

  await slider(visitor).fill('3');
  await visitor.press('Next kill');
  await expectStep(visitor, kill);
  await expectTableAt(visitor, kill);
  await visitor.press('Step back');
  await expectTableAt(visitor, kill - 1);

  await visitor.page.keyboard.press('n');
  await visitor.region('Targets').getByRole('button').first().click();
  expect(await visitor.region('Target').innerText()).toContain('hidden');
  await visitor.press('Measure');
  await visitor.drag({ x: 27, z: 30 }, { x: 33, z: 30 });
  await visitor.region('Ruler').getByText(/″/).waitFor();

  await slider(visitor).fill(String(last - 3));
  await visitor.press('Play');
  await expectStep(visitor, last);
  await visitor.button('Play').waitFor();
  expect(await seriousFaults(visitor)).toEqual([]);
});

it('reports the battle, and starts a new game from a moment of it', async () => {
  const visitor = await visit(link.replace('#', '?report#'));
  const report = visitor.page.getByRole('dialog');

  expect(await report.innerText()).toMatch(
    /conceded[^]*Normal range[^]*Damage dealt[^]*Nothing was taken back[^]*every one agrees/,
  );
  expect(await visitor.region('Kills').getByRole('button').count()).toBe(lossesIn(replay).length);
  expect(await seriousFaults(visitor)).toEqual([]);
  await visitor.region('Kills').getByRole('button').first().click();
  await visitor.press('Step back');
  const { view: moment } = replay.moments[lossesIn(replay)[0].step - 1];
  await visitor.press('Play on from here');
  for (const side of await report.getByRole('combobox').all()) await side.selectOption('me');
  await visitor.press('Open the table');

  await visitor.region('Decision').waitFor();
  expect(await view(visitor)).toMatchObject(moment);
});

it('saves one file that another server opens and plays on from, and that gives away a changed die', async () => {
  const visitor = await visit(link);
  await visitor.press('Share or save');
  const [download] = await Promise.all([visitor.page.waitForEvent('download'), visitor.press('Save the match file')]);
  const text = readFileSync(await download.path(), 'utf8');
  await visitor.leave();

  const stranger = await visit(`${otherServer.url}/tables`);
  async function open(content) {
    await stranger.page.goto(`${otherServer.url}/tables`);
    await stranger.page.getByRole('link', { name: 'Open a match file' }).click();
    await stranger.page
      .getByLabel(/Match file/)
      .setInputFiles({ name: 'match.json', mimeType: 'application/json', buffer: Buffer.from(content) });
  }
  await open(text.slice(0, 5000));
  await stranger.page.getByRole('alert').getByText('match.json: The file is not JSON').waitFor();
  await open(text.replace(/"faces":\[(\d)/, (_, face) => `"faces":[${(face % 6) + 1}`));
  await stranger.page.getByRole('alert').getByText('cannot be trusted').waitFor();

  await open(text);
  await slider(stranger).fill(String(replay.moments.length - 1));
  await expectTableAt(stranger, replay.moments.length - 1);
  await stranger.press('Play on from here');
  await stranger.press('Open the table');
  await stranger.region('Decision').waitFor();
});
