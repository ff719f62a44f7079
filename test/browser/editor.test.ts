import { expect, it } from 'vitest';
import { seriousFaults } from '../support/axe';
import { browserSuite } from '../support/browser-suite';

const { visit, view } = browserSuite();

const FACES = 17;
const BRIEFING = 'Hold the <b>spire</b>. <img src=x>';

/** An OBJ of a pyramid, whose odd count of triangles tells it from anything else in a scene. */
function spire() {
  const places = [...Array(FACES).keys()];
  const lines = [
    'v 0 3 0',
    ...places.map(
      (place) => `v ${Math.sin((place * 2 * Math.PI) / FACES)} 0 ${Math.cos((place * 2 * Math.PI) / FACES)}`,
    ),
    ...places.map((place) => `f 1 ${place + 2} ${((place + 1) % FACES) + 2}`),
  ];
  return { name: 'spire.obj', mimeType: 'text/plain', buffer: Buffer.from(`${lines.join('\n')}\n`) };
}

/** three.js announces each new scene to its developer tools. */
function collectScenes() {
  const tools = new EventTarget();
  Object.assign(window, { __THREE_DEVTOOLS__: tools, scenes: [] });
  tools.addEventListener('observe', ({ detail }) => detail.isScene && window.scenes.push(detail));
}

function whereItStands(triangles) {
  let found;
  for (const scene of window.scenes) {
    scene.traverseVisible(({ geometry, instanceMatrix }) => {
      if (instanceMatrix && geometry.index?.count === triangles * 3) found = [...instanceMatrix.array.slice(12, 15)];
    });
  }
  return found;
}

it('generates a table, edits it and imports a model, and a second visitor plays on it', async () => {
  const maker = await visit('/hangar');
  const { page } = maker;
  const selection = maker.region('Selection');
  await maker.press('New scenario');
  await maker.press('Generate', page.getByRole('navigation', { name: 'Panels' }));
  await page.getByLabel('Seed', { exact: true }).fill('Jaburo');
  await maker.press('Generate the table');
  await page.getByText('What each quarter rolled').waitFor();

  await maker.press('Scenario', page.getByRole('navigation', { name: 'Panels' }));
  await page.getByLabel('Briefing').fill(BRIEFING);

  await maker.press('Pieces');
  await maker.press('Bunker');
  await maker.clickAt({ x: 20, z: 24 });
  await selection.getByLabel('Piece name').fill('Redoubt <b>');
  await selection.getByLabel('Integrity').fill('20');
  expect(await seriousFaults(maker)).toEqual([]);

  await maker.press('Your own model');
  await page.getByRole('dialog').locator('[type=file]').first().setInputFiles(spire());
  await maker.press('Use this model');
  await selection.getByRole('heading', { name: 'Own model' }).waitFor();
  await selection.getByLabel('X', { exact: true }).fill('41');
  await page.getByText('Saved', { exact: true }).waitFor();
  await maker.press('Share');
  await maker.press('Make a link');
  const link = await page.getByLabel('Share link').inputValue();
  await maker.leave();

  const friend = await visit(link, { before: collectScenes });
  const fetched = friend.page.waitForResponse(/\/api\/assets\/[0-9a-f]{64}$/);
  await friend.page.getByText(BRIEFING).waitFor();
  await friend.press('Add a copy to my hangar');
  await friend
    .region('Warnings')
    .getByText(/warning/)
    .first()
    .waitFor();
  await friend.page.evaluate(() => window.scenes.splice(0).length);
  await friend.press('Play the computer');
  await friend.region('Decision').waitFor();
  await friend.region('Briefing').getByText(BRIEFING).waitFor();

  const { pieces } = (await view(friend)).terms.field;
  expect(pieces.length).toBeGreaterThanOrEqual(14);
  expect(pieces.at(-2)).toMatchObject({
    kind: 'bunker',
    name: 'Redoubt <b>',
    at: [20, 24],
    structure: { integrity: 20 },
  });
  expect(pieces.at(-1)).toMatchObject({ kind: 'model', name: 'spire', at: [41, 24] });
  const response = await fetched;
  expect([response.status(), response.url().slice(-64)]).toEqual([200, pieces.at(-1).model.hash]);
  const place = await (await friend.page.waitForFunction(whereItStands, FACES)).jsonValue();
  expect(place).toEqual([41, expect.closeTo(pieces.at(-1).elevation ?? 0), 24]);
});
