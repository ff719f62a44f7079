import { expect, it } from 'vitest';
import { catalogue } from '../../server/content';
import { browserSuite } from '../support/browser-suite';
import { passive, play, Player } from '../support/player';

const { server, visit } = browserSuite();

it('takes a hint at a battle, and checks the balance of a scenario', async () => {
  const player = new Player(server);
  const depot = catalogue.scenarios.get('supply-depot');
  const sides = depot.sides.map((side) => {
    const army = catalogue.armies.get(side.army);
    return { ...side, army: { ...army, units: army.units.slice(1, 2) } };
  });
  const file = { ...depot, name: 'Duel', map: catalogue.maps.get(depot.map), sides };
  await player.call('/hangar/items', { id: 'duel-scenario', file, base: 0, writer: 'this-test', serial: 1 });
  const id = await player.open(['me', 'me'], { hangar: 'duel-scenario' });
  const tab = await player.join(id);
  await play([tab], passive, ({ prompt }) => prompt.kind === 'act');
  const asked = tab.promptId;
  const me = await visit(`/tables/${id}`, { before: `localStorage['sortie.key'] = '${player.key}'` });

  await me.press('Hint');
  expect(await me.region('Hint').innerText()).toContain(tab.view.terms.sheets[tab.view.prompt.seat ? 'b1' : 'a1'].name);
  await me.press('Do it');
  await me.region('Hint').waitFor({ state: 'detached' });
  await tab.until(() => tab.promptId === asked + 1);

  await me.page.goto(`${server.url}/hangar`);
  await me.press('Balance check: Duel');
  await me.page.getByLabel('Games').fill('2');
  await me.press('Run the check');
  await me.region('Findings').getByText('2 of 2 games played').waitFor();
  await me.button('Run the check').and(me.page.locator(':enabled')).waitFor();
  const findings = await me.region('Findings').innerText();
  expect(findings.match(/\d+% ± \d+ \(\d+% to \d+%\)/g)).toHaveLength(2);
  expect(findings).toContain('Too few games to tell');
});
