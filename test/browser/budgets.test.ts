import { expect, it } from 'vitest';
import { browserSuite } from '../support/browser-suite';
import { meterWebGL } from '../support/gl-meter';

const { server, visit, hotSeat, overLan } = browserSuite();

const PATIENTLY = { timeout: 60_000 };
const framesDrawn = (visitor) => visitor.page.evaluate(() => window.meter.frames);
const liveResources = (visitor) => visitor.page.evaluate(() => window.meter.live());

const passFrames = (visitor, count) =>
  visitor.page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** Bytes on the wire for a first visit over a LAN, where a browser accepts gzip but not Brotli. */
async function bytesToLoad(path, loaded, held = undefined) {
  const visitor = await visit(overLan('/healthz'));
  const context = visitor.page.context();
  const requests = [];
  context.on('requestfinished', (request) => requests.push(request));
  if (held) await context.route(held, () => undefined);
  await visitor.page.goto(overLan(path));
  await loaded(visitor);
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const bytes = sizes.reduce((total, size) => total + size.responseBodySize + size.responseHeadersSize, 0);
  console.log(`${path} loads ${bytes} bytes in ${requests.length} requests`);
  // A browser asks a bare page such as /healthz for an icon that it does not have.
  visitor.problems = visitor.problems.filter((problem) => !problem.includes('404'));
  return bytes;
}

it('loads the home page in at most 200 KB', async () => {
  expect(await bytesToLoad('/', ({ page }) => page.waitForLoadState('networkidle'))).toBeLessThan(200_000);
});

it('shows a table with all its miniatures in at most 700 KB, without waiting for Rapier', async () => {
  const drawn = async ({ page }) => {
    await page.locator('.unit-label').nth(13).waitFor();
    await expect.poll(() => page.workers().length, PATIENTLY).toBe(1);
  };
  expect(await bytesToLoad('/scenarios/perevalka', drawn, /rapier/)).toBeLessThan(700_000);
});

it('draws regiment in at most 150 calls with shadows and overlays, and draws nothing at rest', async () => {
  const settings = { reducedMotion: true, lowGraphics: false };
  const viewport = { width: 1024, height: 640 };
  const visitor = await visit('/scenarios/regiment', { settings, viewport, before: meterWebGL, draws: false });
  visitor.table = { width: 72, depth: 48 };
  await visitor.press('Measure');
  await visitor.drag({ x: 30, z: 20 }, { x: 40, z: 24 });
  await visitor.press('Pin');
  await visitor.press('Done');
  await visitor.press('Ranges and turning arcs');
  for (const key of ['n', 'ArrowUp']) await visitor.page.keyboard.press(key);
  await visitor.region('Targets').getByText('from the ghost').waitFor();

  const drawnWhileWaiting = async () => {
    const before = (await framesDrawn(visitor)).length;
    await passFrames(visitor, 90);
    return (await framesDrawn(visitor)).length - before;
  };
  await expect.poll(drawnWhileWaiting, PATIENTLY).toBe(0);

  const most = Math.max(...(await framesDrawn(visitor)));
  console.log(`regiment draws at most ${most} calls a frame`);
  expect(most).toBeGreaterThan(60);
  expect(most).toBeLessThanOrEqual(150);
});

it('holds no more geometries or textures in the tenth battle than in the first, and none after it', async () => {
  const visitor = await visit('/', { viewport: { width: 800, height: 600 }, before: meterWebGL });
  const held = [];
  for (let battle = 0; battle < 10; battle++) {
    await visitor.page.getByRole('link', { name: /Supply Depot/ }).click();
    // Or it may come to rest on a unit, whose ring is drawn a moment later.
    await visitor.page.mouse.move(0, 0);
    await visitor.page.locator('.unit-label').first().waitFor();
    await passFrames(visitor, 3);
    held.push(await liveResources(visitor));
    await visitor.page.getByRole('link', { name: 'Sortie' }).click();
    await expect.poll(() => liveResources(visitor), PATIENTLY).toEqual([]);
  }

  console.log(`a battle holds ${JSON.stringify(held[0])}`);
  expect(held[0][0].Buffer).toBeGreaterThan(0);
  expect(held[9]).toEqual(held[0]);
});

it('frees what ghosts, rulers and the sight field took, within one battle', async () => {
  const visitor = await visit('/scenarios/supply-depot', {
    viewport: { width: 1024, height: 640 },
    before: meterWebGL,
  });
  const type = async (...keys) => {
    for (const key of keys) await visitor.page.keyboard.press(key);
  };
  async function useEveryTool() {
    await type('n', 'ArrowUp');
    await visitor.region('Targets').getByText('from the ghost').waitFor();
    await visitor.press('Sight field of this unit');
    await type('m', 'Enter', 'ArrowLeft', 'ArrowLeft', 'Enter');
    await passFrames(visitor, 3);
    await visitor.press('Sight field of this unit');
    await type('Escape', 'Escape', 'Escape', 'Escape');
    await visitor.page.getByRole('navigation', { name: 'Units' }).waitFor();
    await passFrames(visitor, 3);
  }
  await visitor.page.locator('.unit-label').first().waitFor();
  await useEveryTool();
  const [first] = await liveResources(visitor);

  for (let round = 0; round < 5; round++) await useEveryTool();

  await expect.poll(async () => (await liveResources(visitor))[0].Buffer, PATIENTLY).toBeLessThanOrEqual(first.Buffer);
  // The sight field's one texture goes to the card when it is first drawn, which may be in a later round.
  expect((await liveResources(visitor))[0].Texture).toBeLessThanOrEqual(first.Texture + 1);
});

it('loads the measuring tools by itself after a failed fetch', async () => {
  const visitor = await visit('/');
  await visitor.page.context().route(/rapier/, (route) => route.abort(), { times: 1 });
  await visitor.page.goto(`${server.url}/scenarios/supply-depot`);
  await visitor.page.locator('.unit-label').first().waitFor();
  await visitor.page.keyboard.press('n');

  await visitor.region('Targets').waitFor();

  expect(await visitor.region('Targets').getByRole('button').count()).toBeGreaterThan(0);
  visitor.problems = visitor.problems.filter((problem) => !problem.includes('ERR_FAILED'));
});

it('plays on when a dialog cannot be fetched, and leads away from a page that cannot', async () => {
  const visitor = await hotSeat();
  const { page } = visitor;
  await page.context().route(/assets\/(referee-dialog|rules-page)/, (route) => route.abort());

  await visitor.press('Overrule the referee');
  await visitor.button('Reload the page', page.getByRole('dialog')).waitFor();
  await visitor.press('Close');
  expect(await visitor.region('Decision').isVisible()).toBe(true);

  await page.goto(`${server.url}/rules`);
  await visitor.button('Reload the page').waitFor();
  await page.getByRole('link', { name: 'Sortie' }).click();
  await visitor.button('Quick battle').waitFor();
  visitor.problems = visitor.problems.filter((problem) => !/ERR_FAILED|dynamically imported/.test(problem));
});

it('draws again after the WebGL context is lost and restored', async () => {
  const visitor = await visit(`${server.url}/scenarios/supply-depot`, { before: meterWebGL, draws: true });
  await visitor.page.locator('.unit-label').first().waitFor();

  const before = await visitor.page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    const loss = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    loss.loseContext();
    await new Promise((lost) => canvas.addEventListener('webglcontextlost', () => setTimeout(lost)));
    loss.restoreContext();
    return window.meter.frames.length;
  });

  await expect.poll(async () => (await framesDrawn(visitor)).length, PATIENTLY).toBeGreaterThan(before);
});
