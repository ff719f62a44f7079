import { expect, it } from 'vitest';
import { seriousFaults } from '../support/axe';
import { browserSuite, unitNamed } from '../support/browser-suite';
import { withRoomOf } from '../support/server-view';

const { server, visit, view } = browserSuite();

const NAME = 'Kestrel ν <b>';

it('designs a suit, builds an army around it, and fights with it', async () => {
  const player = await visit('/hangar');
  const { page } = player;
  const pick = (name) => page.getByRole('combobox', { name, exact: true });

  await player.press('New design');
  await page.getByLabel('Name', { exact: true }).fill(NAME);
  await page.getByLabel('Move in inches').fill('9');
  await player.press(/^Remove .*gun/);
  await player.press('Add a weapon');
  await player.press(/^Large beam rifle/, page.getByRole('dialog'));
  await player.press('Add an ability');
  await player.press(/^Hit and Run/, page.getByRole('dialog'));
  await player.press('Crimson scheme');
  expect(await seriousFaults(player)).toEqual([]);
  await player.press('Build an army with it');

  await player.press('Add GM');
  await page.getByRole('status', { name: 'Total' }).getByText('Legal').waitFor();
  await page.getByText('Saved', { exact: true }).waitFor();
  await page.reload();
  await page.getByText('2 units').waitFor();
  expect(await seriousFaults(player)).toEqual([]);
  await page.getByRole('link', { name: 'Set up a table' }).click();

  await pick('Played by').nth(1).selectOption('me');
  await player.press('Open the table');
  await player.press(/go first.*Kestrel/);
  const { terms } = await view(player);
  for (const { name } of terms.forces) {
    await player.region('Decision').getByText(`${name}: Click in the lit zone`).waitFor();
    await player.press('Auto-deploy');
  }
  await player.button('Next unit').waitFor();

  const deployed = await view(player);
  const [kestrel, foe] = [unitNamed(deployed, NAME), deployed.units.find(({ seat }) => seat === 1)];
  expect(terms.sheets[kestrel.id]).toMatchObject({
    move: 9,
    profile: { custom: 'designed' },
    abilities: [{ id: 'hit-and-run' }],
  });
  // Saves the turns that it would take them to meet.
  await withRoomOf(server, player, (room, next, { promptId }) => {
    const amendment = [
      { type: 'place', unit: kestrel.id, at: { x: 3, z: 3 }, facing: 90 },
      { type: 'place', unit: foe.id, at: { x: 33, z: 3 }, facing: 270 },
    ];
    room.send('motion', { promptId, motion: { type: 'amend', amendment } });
    return next('update');
  });
  await player.press(/^Kestrel/);
  await player.region('Stat sheet').getByText('Custom').waitFor();
  await player.press(new RegExp(`^${terms.sheets[foe.id].name}`), player.region('Targets'));
  await player.press(/^Fire/, player.region('Target'));

  await expect
    .poll(async () => (await view(player)).log.find(({ type }) => type === 'attack')?.plan, { timeout: 60_000 })
    .toMatchObject({ attacker: kestrel.id, target: foe.id, weapon: { id: 'large-beam-rifle' } });
});
