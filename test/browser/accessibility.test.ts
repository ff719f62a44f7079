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
