import { expect, it } from 'vitest';
import { isSeen, sighting } from '#shared/skirmish/sight/sight';
import { enemiesOf, fieldedBy, nameOf, unitOf } from '#shared/skirmish/units';
import { browserSuite } from '../support/browser-suite';
import { greedy, play } from '../support/player';

const { twoPages } = browserSuite();

const PATIENTLY = { timeout: 60_000 };
const ownerActs = ({ prompt }) => prompt.kind === 'act' && prompt.seat === 0;
const logOf = ({ page }) => page.getByRole('log', { name: 'Battle log' });
const dialogOf = ({ page }) => page.getByRole('dialog');
const select = ({ page }, name) =>
  page.getByRole('navigation', { name: 'Units' }).getByText(name, { exact: true }).click();
const after = (tab, promptId) => tab.until(() => tab.promptId >= promptId);

/** A table tells everyone things in one order, so a page that shows a new chat line has all that came before it. */
async function catchUp({ page }, tab) {
  await tab.catchUp();
  await page.getByRole('log', { name: 'Chat' }).getByText(tab.chat.at(-1).text).waitFor();
}

it('takes a turn on the spot back unasked, and a shot only with consent', async () => {
  const { pages, tabs } = await twoPages(ownerActs);
  const [[me, rival], [tab]] = [pages, tabs];
  const { view: before, promptId } = tab;
  await me.press('Next unit');
  await me.page.keyboard.press('q');
  await me.press('Confirm Turn');
  await logOf(me).getByText('turns on the spot').waitFor();

  await me.page.keyboard.press('Control+z');

  await logOf(rival).locator('s').getByText('turns on the spot').waitFor();
  await after(tab, promptId + 2);
  expect(tab.view).toEqual(before);

  await play(tabs, greedy, (view) => ownerActs(view) && greedy(view).type === 'shoot');
  const aiming = tab.view;
  await tab.decide(greedy(aiming));
  await catchUp(me, tab);
  await me.press('Ask to take back');
  await rival
    .region('Decision')
    .getByText(/Amuro asks to take back/)
    .waitFor();
  expect(await rival.region('Decision').innerText()).toMatch(/fires its[^]*Dice have been rolled/);
  await expect.poll(() => rival.page.title(), PATIENTLY).toContain('Your decision');
  await rival.press('Decline');
  await me.page.getByRole('alert').getByText('Char declines.').waitFor();
  expect(tab.view).not.toEqual(aiming);

  await me.press('Ask to take back');
  await rival.press('Agree');
  await logOf(me)
    .getByText(/takes back a decision, by consent/)
    .waitFor();
  await tab.catchUp();
  expect(tab.view).toEqual(aiming);
});

it('overrules a cover call, changes a unit, puts it elsewhere and rolls loose dice, each by consent', async () => {
  const { pages, tabs } = await twoPages(ownerActs);
  const [[me, rival], [tab]] = [pages, tabs];
  const [unit, enemy] = fieldedBy(tab.view, 0)
    .flatMap((looker) => enemiesOf(tab.view, looker).map((target) => [looker, target]))
    .find((pair) => sighting(tab.view, ...pair).inArc && !isSeen(sighting(tab.view, ...pair)));
  async function agreeTo(words) {
    await rival.region('Decision').getByText(words).waitFor();
    await tab.until(({ proposal }) => proposal);
    await rival.press('Agree');
    await tab.until(({ proposal }) => !proposal);
    await catchUp(me, tab);
  }

  await select(me, nameOf(tab.view, unit));
  await me.region('Targets').getByText(nameOf(tab.view, enemy), { exact: true }).click();
  await me.press('Overrule this cover call');
  await dialogOf(me).getByLabel('Its cover should be').selectOption('In Cover');
  await me.press('Ask to overrule the call');
  await agreeTo('from No Sight to In Cover');
  await me.region('Targets').getByText(nameOf(tab.view, enemy), { exact: true }).click();
  await me.region('Target').getByText('the players’ ruling').waitFor();
  expect(sighting(tab.view, unit, enemy).cover).toBe('in-cover');

  await me.page.keyboard.press('Escape');
  await me.press('Overrule the referee');
  await dialogOf(me)
    .getByLabel(/^Integrity/)
    .fill('2');
  await dialogOf(me).getByLabel('Add a token of your own').fill('<b>炎</b>');
  await me.press('Ask to make these changes');
  await agreeTo('“<b>炎</b>”');
  expect(unitOf(tab.view, unit.id)).toMatchObject({ integrity: 2, markers: ['<b>炎</b>'] });

  await me.press('Overrule the referee');
  await me.press('Put it anywhere…');
  await me.clickAt({ x: 30, z: 24 });
  await me.press('Confirm Place');
  await rival.page.getByText(/here\?/).waitFor({ state: 'attached' });
  await agreeTo('put down');
  expect(unitOf(tab.view, unit.id).pose).toMatchObject({ x: expect.closeTo(30, -1), z: expect.closeTo(24, -1) });

  await me.press('Overrule the referee');
  await me.press('Loose dice');
  await dialogOf(me).getByLabel('How many D6').fill('3');
  await me.press('Ask to roll them');
  await agreeTo('3 loose dice');
  expect(tab.log.at(-1).faces).toHaveLength(3);
});

it('leaves a note, notifies a player who is looking elsewhere, and ends in an agreed draw with the seed shown', async () => {
  const { pages, tabs } = await twoPages(ownerActs, { viewport: { width: 1024, height: 768 } });
  const [me, rival] = pages;
  await rival.page.evaluate(() => {
    document.hasFocus = () => false;
    window.raised = [];
    window.Notification = class extends EventTarget {
      static requestPermission = async () => 'granted';
      constructor(title) {
        super();
        window.raised.push(title);
      }
      close() {}
    };
  });
  await rival.press('Settings');
  await dialogOf(rival)
    .getByLabel(/Notify me/)
    .click();
  await rival.press('Close');

  await me.press(/This match/);
  expect(await me.region('Fair dice').innerText()).toMatch(
    new RegExp(`${tabs[0].table.seedHash}[^]*once the match is over`),
  );
  await dialogOf(me).getByLabel('Note').fill('It is <i>late</i>. A draw?');
  await me.press('Leave it');
  await dialogOf(rival).getByText('It is <i>late</i>. A draw?').waitFor();
  await rival.press('Got it');
  await me.press('Offer a draw');
  await rival.button('Agree').waitFor();
  await expect.poll(() => rival.page.evaluate(() => window.raised), PATIENTLY).toEqual(['Your decision']);
  await rival.press('Agree');

  await dialogOf(me).getByRole('heading', { name: 'A draw' }).waitFor();
  await tabs[0].until(({ table }) => table.seed);
  await me.region('Fair dice').getByText(tabs[0].table.seed).waitFor();
});
