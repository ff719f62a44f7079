import { describe, expect, it } from 'vitest';
import { distance } from '#shared/geometry/measure';
import { COVER_NAMES } from '#shared/skirmish/attack/explain';
import { forecast } from '#shared/skirmish/attack/forecast';
import { chance, inches, percent } from '#shared/skirmish/figures';
import { footingOnTerrain } from '#shared/skirmish/movement/footing';
import { sighting } from '#shared/skirmish/sight/sight';
import { gapBetween, posed } from '#shared/skirmish/units';
import { COVER_INK } from '../../client/table/palette';
import { catalogue } from '../../server/content';
import { browserSuite, unitNamed } from '../support/browser-suite';

const { visit, hotSeat, view } = browserSuite();

const PATIENTLY = { timeout: 60_000 };

/** Keeps hold of the canvas that the sight field is painted on, which is never put in the page. */
function keepFieldCanvas() {
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    window.fieldCanvas = this;
    return clearRect.apply(this, area);
  };
}

const tintAt = (player, spot) =>
  player.page.evaluate(({ x, z }) => {
    const [a, d] = [window.fieldCanvas.getTransform().a, window.fieldCanvas.getTransform().d];
    const [red, green, blue] = window.fieldCanvas.getImageData(x * a, z * d, 1, 1).data;
    return `#${[red, green, blue].map((part) => part.toString(16).padStart(2, '0')).join('')}`;
  }, spot);

describe.each([
  ['mouse', false],
  ['touch', true],
])('by %s', (_, touch) => {
  it('shows what the server then rules: ruler, ghost, odds card, eye view and sight field', async () => {
    const player = await hotSeat({ touch, before: keepFieldCanvas });
    await player.press('Look from the top');
    const start = await view(player);
    const [gundam, gouf] = [unitNamed(start, 'Gundam (G)'), unitNamed(start, 'Gouf Custom')];

    await player.press('Measure');
    await player.drag(gundam.pose, gouf.pose);
    await player
      .region('Ruler')
      .getByText(`${inches(gapBetween(start, gundam, gouf))}″`, { exact: true })
      .waitFor();
    await player.clickAt({ x: 30, z: 40 });
    await player
      .region('Ruler')
      .getByText(/in all/)
      .waitFor();
    await player.press('Pin');
    await player.press('Done');
    await player.page.locator('.tag', { hasText: 'in all' }).waitFor();

    // Dragged further than it can go, the ghost stops at its limit and says why.
    await player.drag(gundam.pose, { x: 29, z: 19 });
    await player
      .region('Ghost')
      .getByText(/Stopped short/)
      .waitFor();
    const preview = await player.region('Ghost').innerText();
    await player.press('Confirm Move');
    await player.button('Finish unit').waitFor();
    const moved = await view(player);
    const walk = moved.log.findLast(({ type }) => type === 'moved');
    expect(preview).toContain(`Move ${inches(walk.distance)}″ of`);
    expect(preview).toContain(walk.reasons[0]);

    await player.press('Sight field of this unit');
    await player.page.locator('[aria-label="Sight field"][aria-busy="false"]').waitFor();
    const looker = unitNamed(moved, 'Gundam (G)');
    const spots = [10.5, 20.5, 30.5, 40.5, 50.5].flatMap((x) => [20.5, 28.5, 33.5, 44.5].map((z) => ({ x, z })));
    const covers = new Set();
    for (const spot of spots) {
      const { y, refused } = footingOnTerrain(moved, gouf, spot);
      if (refused || distance(spot, looker.pose) < 5) continue;
      const facing = (Math.atan2(looker.pose.x - spot.x, looker.pose.z - spot.z) * 180) / Math.PI;
      const bystanders = { ...moved, units: [...moved.units, { ...gouf, id: 'another' }] };
      bystanders.terms = { ...moved.terms, sheets: { ...moved.terms.sheets, another: moved.terms.sheets[gouf.id] } };
      const { inArc, cover } = sighting(bystanders, looker, posed(gouf, { ...spot, y, facing }));
      expect(await tintAt(player, spot), `at ${spot.x}, ${spot.z}`).toBe(COVER_INK[inArc ? cover : 'no-sight']);
      covers.add(cover);
    }
    expect(covers.size).toBeGreaterThan(1);
    await player.press('Sight field of this unit');

    await player.clickAt(gouf.pose);
    await player.button('Fire 380 mm bazooka').waitFor();
    const card = await player.region('Target').innerText();
    await player.press('Look at it through the eye');
    await player
      .region('Eye view')
      .getByText(/spots on its rules outline/)
      .waitFor();
    const throughTheEye = await player.region('Eye view').innerText();
    await player.press('Back to the table');
    await player.press('Fire 380 mm bazooka');

    const attack = async () => (await view(player)).log.find(({ type }) => type === 'attack');
    await expect.poll(attack, PATIENTLY).toBeDefined();
    const { plan } = await attack();
    const { distance: range, hidden, cover } = plan.situation;
    const ruling = `${inches(range)}″ · ${percent(hidden)} hidden: ${COVER_NAMES[cover]}`;
    expect(card).toContain(ruling);
    expect(throughTheEye).toContain(ruling);
    expect(card).toContain(`Armour ${plan.armour.dice} dice at ${plan.armour.on}+`);
    expect(card).toContain(`Kill ${chance(forecast(moved, plan).kill)}`);
  });
});

it('makes a move in three clicks, shows a logged move again, and plays by keyboard alone', async () => {
  const player = await hotSeat();
  const { pose } = unitNamed(await view(player), 'Gundam (G)');

  await player.clickAt(pose);
  await player.clickAt({ x: pose.x + 3, z: pose.z + 1.5 });
  await player.press('Confirm Move');
  await player.press(/Gundam \(G\) moves/);
  await player.region('From the log').waitFor();

  const { keyboard } = player.page;
  for (const key of ['Escape', 'ArrowUp', 'ArrowUp']) await keyboard.press(key);
  await player.region('Ghost').getByText('Move 2″').waitFor();
  await keyboard.press('Enter');
  await player.region('Decision').getByText('6 units to act').waitFor();
  for (const key of ['n', 'q', 'q', 'Enter']) await keyboard.press(key);
  await player.button('Finish unit').waitFor();

  const turned = (await view(player)).log.findLast(({ type }) => type === 'moved');
  expect([turned.gait, turned.to.facing - turned.from.facing]).toEqual(['turn', 30]);
});

it('shows one player’s pointer, ruler and ping to the other', async () => {
  const host = await visit('/new');
  await host.page.getByLabel('Played by').nth(1).selectOption('me');
  await host.page.getByLabel('Your name').fill('ν');
  await host.press('Open the table');
  await host.press('Invite');
  const spectator = await visit(await host.page.getByLabel('Link for spectators').inputValue());
  await host.press('Close');

  await host.page.keyboard.press('m');
  await host.drag({ x: 30, z: 8 }, { x: 30, z: 20 });
  await host.page.keyboard.press('g');

  await spectator.page.locator('.pointer', { hasText: 'ν' }).waitFor();
  await spectator.page.locator('.ping').waitFor({ state: 'attached' });
  const length = () => spectator.page.locator('.tag').first().innerText();
  await expect.poll(async () => parseFloat(await length()), PATIENTLY).toBeCloseTo(12, 0);
});

it('keeps a ruler in view through a building, from above and from low down', async () => {
  const visitor = await visit('/scenarios/perevalka', { viewport: { width: 1000, height: 700 }, draws: true });
  const { at } = catalogue.maps.get('perevalka').terrain.find(({ piece }) => piece === 'hospital');
  const [from, to] = [-7, 7].map((along) => ({ x: at[0] + along, z: at[1] }));
  const underTheRoof = async () => {
    const { x, y } = await visitor.screenOf({ x: at[0] + 3, z: at[1] });
    await visitor.page.locator('.labels').evaluate((labels) => (labels.style.opacity = '0'));
    return visitor.page.screenshot({ clip: { x: x - 3, y: y - 3, width: 6, height: 6 } });
  };
  const fromEachAngle = async () => {
    await visitor.page.keyboard.press('t');
    const above = await underTheRoof();
    for (let tilt = 0; tilt < 9; tilt++) await visitor.page.keyboard.press('k');
    return [above, await underTheRoof()];
  };
  await visitor.screenOf(from);
  const bare = await fromEachAngle();
  expect(await fromEachAngle()).toEqual(bare);

  await visitor.page.keyboard.press('t');
  await visitor.press('Measure');
  await visitor.drag(from, to);
  await visitor.press('Pin');
  await visitor.press('Done');

  expect((await fromEachAngle()).map((picture, angle) => picture.equals(bare[angle]))).toEqual([false, false]);
});
