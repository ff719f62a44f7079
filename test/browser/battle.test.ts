import { expect, it } from 'vitest';
import { browserSuite, unitNamed } from '../support/browser-suite';
import { Player } from '../support/player';

const { server, visit, view, overLan } = browserSuite();

async function inviteFriend(host, name) {
  const friend = await visit(await host.page.getByLabel(/Invitation to play/).inputValue());
  await friend.page.getByLabel('Your name').fill(name);
  await friend.press('Sit down');
  await friend.press('Ready');
  await host.region('Side 2').getByText('Ready', { exact: true }).waitFor();
  await host.press('Ready');
  await friend.region('Decision').waitFor();
  return friend;
}

/** Waits until someone is asked something, lets them answer, and waits for the server to take it. */
async function answer(players, how) {
  const before = await view(players[0]);
  const player = players[before.prompt.seat];
  await player.page.locator('.banner[data-mine="true"] fieldset:enabled').waitFor();
  await how(player, before);
  await expect
    .poll(async () => (await view(players[0])).promptId, { timeout: 60_000 })
    .toBeGreaterThan(before.promptId);
}

const takeAdvice = (player) => player.region('Decision').getByRole('button').first().click();

/** Takes the advised option, or passes the turn, until the game reaches a point. */
async function playOnUntil(players, reached) {
  for (let now = await view(players[0]); !reached(now); now = await view(players[0])) {
    await answer(players, async (player, { prompt }) => {
      if (prompt.kind !== 'act') return takeAdvice(player);
      await player.press('End turn');
      await player.press(/End it with/);
    });
  }
}

it('lets two visitors join by link, deploy, move, shoot and reach a result, over plain http', async () => {
  const host = await visit(overLan('/'));
  expect(await host.page.evaluate(() => isSecureContext)).toBe(false);
  await host.page.getByRole('main').getByRole('link', { name: 'New table' }).click();
  await host.page.getByLabel('Game type').selectOption({ label: 'Skirmish' });
  await host.page.getByLabel('Your name').fill('José');
  await host.press('Open the table');
  const friend = await inviteFriend(host, 'シャア<b>');
  const players = [host, friend];
  await host.page.getByRole('list', { name: 'Players' }).getByText('シャア<b>').waitFor();

  await answer(players, (player) => player.press(/go first.*Blues and Royals/));
  for (const spot of [
    { x: 23, z: 11 },
    { x: 37, z: 37 },
  ]) {
    await answer(players, async (player) => {
      await player.clickAt(spot);
      await player.press('Confirm Deploy');
    });
  }
  expect(unitNamed(await view(host), 'Gundam (G)').pose).toMatchObject({
    x: expect.closeTo(23, 0),
    z: expect.closeTo(11, 0),
  });
  await playOnUntil(players, ({ prompt }) => prompt.kind === 'act');

  await answer(players, async () => {
    await host.drag({ x: 23, z: 11 }, { x: 25, z: 13.5 });
    await host.press('Confirm Move');
  });
  await friend.page
    .getByRole('log', { name: 'Battle log' })
    .getByText(/Gundam \(G\) moves 3\.\d+″/)
    .waitFor();

  await answer(players, async () => {
    await host.button(/Gouf Custom/, host.region('Targets')).click();
    await host.press('Fire 380 mm bazooka');
  });
  await friend.page.getByText('Gundam (G) fires its 380 mm bazooka at Gouf Custom.').waitFor();

  await friend.page.getByLabel('Say something').fill('wasd <i>m</i> 🎲');
  await friend.page.keyboard.press('Enter');
  await host.page.getByRole('log', { name: 'Chat' }).getByText('wasd <i>m</i> 🎲').waitFor();
  expect(await friend.region('Ruler').count()).toBe(0);

  await playOnUntil(players, ({ result }) => result);
  const { result } = await view(host);
  for (const player of players) await player.page.getByRole('dialog').getByText(result.reason).waitFor();

  await host.press('Rematch', host.page.getByRole('dialog'));
  await friend.press('Join the rematch', friend.page.getByRole('dialog'));
  await friend.page.getByText('Deployment').waitFor();
  expect(new URL(friend.page.url()).pathname).toBe(new URL(host.page.url()).pathname);
});

it('says when an invitation cannot reach a friend, and lets a spectator watch but not play', async () => {
  const host = await visit('/new');
  await host.press('Open the table');
  await host.page.getByText('npm start -- --host 0.0.0.0').waitFor();

  const spectator = await visit(await host.page.getByLabel('Link for spectators').inputValue());

  await host.page.getByText('Watching: Spectator').waitFor();
  await spectator.page.getByText('You are watching').waitFor();
  expect(await spectator.button('Ready').count()).toBe(0);
  expect(await spectator.page.getByLabel('Army').count()).toBe(0);

  const friend = new Player(server, 'Char');
  const { pathname, hash } = new URL(await host.page.getByLabel(/Invitation to play/).inputValue());
  const id = pathname.split('/').at(-1);
  await friend.sit(id, hash.split('=')[1]);
  (await friend.join(id)).send('ready', { ready: true, revision: 0 });
  await host.press('Ready');

  await host.page.getByText('1 spectator').waitFor();
  await spectator
    .region('Decision')
    .getByText(/Waiting for/)
    .waitFor();
  expect(await spectator.region('Decision').getByRole('button').count()).toBe(0);
});

it('opens a Quick battle in one click, and comes back to the same question after a reload or a crash', async () => {
  const player = await visit('/');
  await player.press('Quick battle');
  const question = player
    .region('Decision')
    .getByText(/Your decision/)
    .locator('..');
  const asked = await question.innerText();

  await player.page.reload();
  expect(await question.innerText()).toBe(asked);

  await server.kill();
  await player.page.getByText('Connection lost').waitFor();
  await server.start();
  expect(await question.innerText()).toBe(asked);
  // While the server was down, the browser rightly logged the attempts that failed.
  player.problems = player.problems.filter((problem) => !/ERR_CONNECTION|ERR_EMPTY|WebSocket connection/.test(problem));

  const { promptId } = await view(player);
  await takeAdvice(player);
  await expect.poll(async () => (await view(player)).promptId, { timeout: 60_000 }).toBeGreaterThan(promptId);
  await player.page.goto(`${server.url}/tables`);
  await player.page.getByRole('link', { name: /Perevalka: Deathmatch/ }).waitFor();
});

it('carries a player’s seats to another browser by the private link', async () => {
  const first = await visit('/');
  await first.press('Quick battle');
  await first.region('Decision').waitFor();
  await first.page.goto(`${server.url}/tables`);

  const second = await visit(await first.page.getByLabel('Private link').inputValue());
  await second.press('Open my tables here');
  await second.page.getByRole('link', { name: /Perevalka/ }).click();

  expect(await second.region('Decision').getByText('Your decision').innerText()).toBe('Your decision:');
});
