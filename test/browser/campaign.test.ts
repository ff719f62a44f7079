import { expect, it } from 'vitest';
import { seriousFaults } from '../support/axe';
import { browserSuite } from '../support/browser-suite';
import { atTheFront, order } from '../support/campaign-front';
import { greedy, play } from '../support/player';

const { server, visit } = browserSuite();

it('moves a Team, fights its battle, and finds the damage and the EXP on the roster', async () => {
  const { players, tabs, battle } = await atTheFront(server);
  await order(tabs, { type: 'rename', member: tabs[0].view.teams[0].id, name: '<b>White Base</b>' });
  const ada = await visit('/tables', { before: `localStorage['sortie.key'] = '${players[0].key}'` });
  const { page } = ada;
  await page.getByRole('link', { name: /The Front.*Your decision/ }).click();

  await ada.press(/of Earth Federation, at Westgate/);
  await page.getByText('<b>White Base</b>').first().waitFor();
  await ada.press('Move to tile 5, 4');
  await ada.button('Attack Eastgate').press('Enter');
  expect(await ada.region('Decision').innerText()).toMatch(/Attack Zeon Scouts \(\d+ units, 490 points\) with/);
  expect(await seriousFaults(ada)).toEqual([]);
  await ada.press(/Give battle/);
  await ada.press(/^Skirmish/);
  await page.getByRole('link', { name: 'Go to the battle' }).click();

  const fighters = await Promise.all(players.map((player) => player.join(battle)));
  await play(fighters, greedy, ({ prompt }) => prompt.kind === 'deploy' && prompt.seat === 0);
  const { promptId } = fighters[0];
  await ada.press('Auto-deploy');
  await fighters[0].until((tab) => tab.promptId > promptId && !(tab.isToDecide && tab.view.prompt.kind === 'deploy'));
  await play(fighters, greedy);
  await page.getByRole('dialog').getByRole('link', { name: 'Campaign' }).click();

  await tabs[0].until(({ view }) => view.battles.length > 0);
  await tabs[1].until(({ view }) => view.battles.length > 0);
  await ada
    .region('Latest news')
    .getByRole('link', { name: /^Battle 1, at tile 5, 4, is/ })
    .waitFor();
  const { prompt } = tabs[0].view;
  if (prompt.kind === 'retreat') await order(tabs, { type: 'retreat', team: prompt.team, to: prompt.tiles[0] });
  const { units, terms } = fighters[0].view;
  const scarred = units.find(
    ({ id, integrity, status }) => status !== 'destroyed' && integrity < terms.sheets[id].integrity,
  );
  const sheet = terms.sheets[scarred.id];
  const team = tabs[0].view.teams.find(({ seat }) => seat === scarred.seat);
  await ada.button(new RegExp(team.name), ada.region(team.name)).click();
  const line = ada.region(team.name).getByRole('listitem').filter({ hasText: sheet.pilot.name });

  expect(await line.innerText()).toMatch(
    new RegExp(`Integrity ${scarred.integrity}/${sheet.integrity}[^]*[1-9]\\d* EXP`),
  );
  await ada.press(sheet.pilot.name, line);
  await page.getByRole('dialog').getByRole('link', { name: 'Battle 1, at tile 5, 4' }).waitFor();
  expect(await seriousFaults(ada)).toEqual([]);
});
