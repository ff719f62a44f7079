import axe from 'axe-core';
import { expect, it } from 'vitest';
import { browserSuite } from '../support/browser-suite';

const { visit, hotSeat } = browserSuite();

async function seriousFaults({ page }) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

it.each([
  ['/', 'Supply Depot'],
  ['/new', 'Open the table'],
  ['/tables', 'No tables yet'],
  [`/key#key=${'a'.repeat(48)}`, 'Open my tables here'],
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

  for (const dialog of ['Invite', 'Settings', 'Controls']) {
    await player.press(dialog);
    await player.page.getByRole('dialog').locator('input, table').first().waitFor();
    expect(await seriousFaults(player), dialog).toEqual([]);
    await player.press('Close');
  }
});

it('explains a term of the sheet when it is tapped', async () => {
  const player = await hotSeat({ touch: true });
  await player.press('Next unit');

  await player.press('Integrity');

  expect(await player.page.getByRole('tooltip').innerText()).toContain('destroyed');
});
