import { expect, it } from 'vitest';
import { ahead, distance } from '#shared/geometry/measure';
import { browserSuite, unitNamed } from '../support/browser-suite';
import { withRoomOf } from '../support/server-view';

const { server, visit, view } = browserSuite();

/** One person playing both sides, with the first about to deploy. */
async function opening(scenario, first) {
  const player = await visit(`/new?scenario=${scenario}`);
  await player.page.getByLabel('Played by').nth(1).selectOption('me');
  await player.press('Open the table');
  await player.press(new RegExp(`go first.*${first}`));
  await player.region('Stat sheet').waitFor();
  player.table = (await view(player)).terms.field;
  return player;
}

const says = (player, region, words) => player.region(region).getByText(words).first().waitFor();

async function autoDeploy(player, ...sides) {
  for (const side of sides) {
    await says(player, 'Decision', `${side}: Click in the lit zone`);
    await player.press('Auto-deploy');
  }
}

/** Saves the turns that it would take a target to walk there. */
const putDown = (player, unit, at) =>
  withRoomOf(server, player, (room, next, { promptId }) => {
    room.send('motion', { promptId, motion: { type: 'amend', amendment: [{ type: 'place', unit, at, facing: 180 }] } });
    return next('update');
  });

it('flies a Drift in the lit band, then a Bombing Run over an enemy', async () => {
  const player = await opening('air-raid', 'Federation');
  await player.clickAt({ x: 30, z: 15 });
  await player.press('Low');
  await player.press('High Altitude');
  await player.press('Confirm Deploy');
  await autoDeploy(player, 'Zeon Airfield Guard', 'Federation Air Wing');
  await player.press('Go on to units');

  await says(player, 'Decision', '5 aircraft must Drift');
  await player.clickAt({ x: 30, z: 25 });
  await says(player, 'Ghost', 'Drift 7″');
  await player.press('Confirm Drift');
  await says(player, 'Decision', '4 aircraft must Drift');
  await player.page.keyboard.press('f');
  await player.button('Next unit').waitFor();
  const drifted = await view(player);
  const [bomber, dom] = [unitNamed(drifted, 'Depp Rog'), unitNamed(drifted, 'Dom 1')];
  expect(bomber.altitude).toBe('high');
  expect(distance(bomber.pose, { x: 30, z: 22 })).toBeLessThan(0.3);

  await putDown(player, dom.id, { x: 30, z: 27 });
  await player.press(/^Depp Rog/);
  await player.press('Bombing Run');
  await player.press('Napalm', player.region('Ghost'));
  await says(player, 'Ghost', /Dom 1: .* damage on average.* 2 damage a hit/);
  await player.press('Confirm Bombing Run');
  await player.region('Ghost').waitFor({ state: 'detached' });

  const { log } = await view(player);
  expect(log.findLast(({ gait }) => gait === 'bomb-run').to.z).toBeGreaterThan(27);
  expect(log.find(({ type }) => type === 'attack').plan).toMatchObject({ target: dom.id, weapon: { id: 'napalm' } });
});

it('sets a Drift in space, sees it carried out, and stops', async () => {
  const player = await opening('asteroid-field', 'AEUG');
  await player.clickAt({ x: 10, z: 4 });
  await player.press('Drift further left');
  await player.press('Drift further left');
  await says(player, 'Ghost', 'It Drifts 30° off its facing');
  await player.press('Confirm Deploy');
  await autoDeploy(player, 'Axis Vanguard');
  for (const x of [48, 40, 32, 24]) {
    await says(player, 'Decision', `${x / 8 - 2} to go`);
    await player.clickAt({ x, z: 5 });
    await player.press('Start stopped');
    await player.press('Confirm Deploy');
  }
  await player.button('Go on to units').waitFor();
  const before = await view(player);
  const zeta = unitNamed(before, 'Zeta Gundam');
  expect(zeta.drift).toBe(zeta.pose.facing + 30);

  await player.press('Go on to units');
  await player.button('Next unit').waitFor();
  await player.press(/^Zeta Gundam/);
  await player.press(/^Stop/);
  await says(player, 'Decision', 'one Fast action left');
  await player.press('Turn');
  await player.page.keyboard.press('q');
  await says(player, 'Ghost', 'on the spot, for free');

  const after = await view(player);
  const stopped = unitNamed(after, 'Zeta Gundam');
  expect(distance(stopped.pose, ahead(zeta.pose, zeta.drift, before.terms.sheets[zeta.id].move))).toBeLessThan(0.01);
  expect(stopped.drift).toBeNull();
  expect(unitNamed(after, 'Rick Dias').pose).toEqual(unitNamed(before, 'Rick Dias').pose);
});
