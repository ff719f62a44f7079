import { expect, it } from 'vitest';
import { isBetweenActions } from '#shared/skirmish/prompts';
import { seriousFaults } from '../support/axe';
import { browserSuite } from '../support/browser-suite';
import { passive, play, Player } from '../support/player';

const { server, visit } = browserSuite();

const SMALL = { viewport: { width: 800, height: 500 } };
const NAMES = ['Amuro', 'Char', 'Sayla', 'Lalah'];

const chipOf = (visitor, name) => visitor.page.locator('.player', { hasText: name });

/** A second tab of the same person, by socket, to get through set-up quickly. */
async function socketOf({ page }) {
  const player = new Player(server);
  player.key = await page.evaluate(() => localStorage['sortie.key']);
  return player.join(new URL(page.url()).pathname.split('/').at(-1));
}

async function takeTurn(visitor, { view }) {
  if (view.prompt.kind === 'orders') await visitor.press('Go on to units');
  await visitor.press('End turn');
  await visitor.press(/End it with/);
}

it('seats four in two teams under the host’s settings, and plays on when one concedes', async () => {
  const host = await visit('/new?scenario=two-fronts', SMALL);
  for (const [seat, team] of [1, 2, 1, 2].entries()) {
    await host.page
      .getByRole('combobox', { name: 'Team', exact: true })
      .nth(seat)
      .selectOption({ label: `Team ${team}` });
  }
  await host.page.getByRole('combobox', { name: 'Time of day' }).selectOption({ label: 'Dusk' });
  await host.page.getByLabel('Overkill').check();
  await host.page.getByLabel('Your name').fill(NAMES[0]);
  await host.press('Open the table');
  const invitations = host.page.getByLabel(/Invitation to play/);
  await invitations.first().waitFor();
  const links = await invitations.evaluateAll((fields) => fields.map(({ value }) => value));
  expect(links).toHaveLength(3);

  const guests = await Promise.all(links.map((link) => visit(link, SMALL)));
  expect(await guests[1].region('Briefing').innerText()).toMatch(/Overkill: On[^]*Time of day: Dusk/);
  expect(await guests[1].page.locator('form').innerText()).toContain('with Amuro, against');
  expect(await seriousFaults(guests[1])).toEqual([]);
  for (const [index, guest] of guests.entries()) {
    await guest.page.getByLabel('Your name').fill(NAMES[index + 1]);
    await guest.press('Sit down');
  }
  const players = [host, ...guests];
  await host.region('Side 4').getByText('Lalah').waitFor();
  await host.region('Side 2').locator('summary').first().click();
  await host.page.getByRole('article', { name: /Stat card/ }).waitFor();
  expect(await seriousFaults(host)).toEqual([]);
  for (const player of players) await player.press('Ready');
  for (const player of players) await player.press('Hide the briefing');
  await host.page.getByRole('list', { name: 'Team 2' }).getByText('Lalah').waitFor();
  expect(await host.page.getByRole('list', { name: 'Team 1' }).innerText()).toMatch(/Amuro[^]*Sayla/);
  await host.button('Dusk').hover();
  expect(await host.page.getByRole('tooltip').innerText()).toContain('After the fourth round');

  const tabs = await Promise.all(players.map(socketOf));
  const reach = (seat) => play(tabs, passive, (view) => view.seat === seat && isBetweenActions(view.prompt));
  await play(tabs, passive, ({ round }) => round === 1);
  const [first, second, third, fourth] = tabs[0].view.turnOrder;
  const watcher = players[fourth];
  async function turnOf(seat, next) {
    await reach(seat);
    await chipOf(watcher, NAMES[seat]).and(watcher.page.locator('[aria-current="true"]')).waitFor();
    await takeTurn(players[seat], tabs[seat]);
    await tabs[0].until(({ view }) => view.seat === next);
  }
  await turnOf(first, second);

  await players[third].press(/This match/);
  await players[third].press('Concede');
  await players[third].page.getByText('the others play on').waitFor();
  await players[third].press(/Yes, .* concedes/);
  await chipOf(watcher, NAMES[third]).getByText('Conceded').waitFor();

  await turnOf(second, fourth);
  await turnOf(fourth, first);
  expect(tabs[0].view).toMatchObject({ round: 2, result: null });
});
