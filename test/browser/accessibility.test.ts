import { expect, it } from 'vitest';
import { seriousFaults } from '../support/axe';
import { browserSuite } from '../support/browser-suite';

const { visit, hotSeat } = browserSuite();

it.each([
  ['/', 'Supply Depot'],
  ['/new', 'Open the table'],
  ['/tables', 'No tables yet'],
  [`/key#key=${'a'.repeat(48)}`, 'Open my tables here'],
  ['/replays', 'Match file'],
  ['/rules?game=gundam-war&q=cost', 'Substitute Cost'],
  ['/nowhere', 'There is no page'],
  ['/scenarios/supply-depot', 'Play the computer'],
])('axe finds no serious fault on %s', async (path, words) => {
  const visitor = await visit(path);
  await visitor.page.getByText(words).first().waitFor();

  expect(await seriousFaults(visitor)).toEqual([]);
});

it('axe finds no serious fault at the table, with its cards and dialogs open', async () => {
  const player = await hotSeat();
  await player.press('Next unit');
  await player.region('Targets').getByRole('button').first().click();
  await player.region('Target').waitFor();
  expect(await seriousFaults(player)).toEqual([]);

  for (const dialog of ['Invite', 'Settings', 'Controls', 'Overrule the referee', /This match/]) {
    await player.press(dialog);
    await player.page.getByRole('dialog').locator('input, select, table').first().waitFor();
    expect(await seriousFaults(player), String(dialog)).toEqual([]);
    await player.press('Close');
  }
});

it('explains a term of the sheet when it is tapped', async () => {
  const player = await hotSeat({ touch: true });
  await player.press('Next unit');

  await player.press('Integrity');

  expect(await player.page.getByRole('tooltip').innerText()).toContain('destroyed');
});

it('opens the rules beside the table by keyboard, fetching them only then and firing no hotkey', async () => {
  const visitor = await visit('/scenarios/supply-depot');
  const { page } = visitor;
  const [rules, units] = [
    page.getByRole('complementary', { name: 'Rules' }),
    page.getByRole('navigation', { name: 'Units' }),
  ];
  await page.locator('.unit-label').first().waitFor();
  const fetched = page.waitForRequest(/reader.*\.js/);

  // N would select a unit, and its sheet would replace the list.
  await page.keyboard.type('/penetartion');
  await fetched;
  await rules.getByRole('heading', { name: 'Blocking Penetration' }).waitFor();

  expect(await rules.getByRole('heading', { level: 3 }).first().innerText()).toBe('Penetration');
  expect(await units.isVisible()).toBe(true);
  const [table, panel] = [await page.locator('canvas').boundingBox(), await rules.boundingBox()];
  expect(table.x + table.width).toBeLessThanOrEqual(panel.x + 1);
  expect(await seriousFaults(visitor)).toEqual([]);

  await page.keyboard.press('Escape');
  await rules.waitFor({ state: 'detached' });
  await page.keyboard.press('n');
  await units.waitFor({ state: 'detached' });
});
