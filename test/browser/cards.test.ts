import { expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { gundamWar } from '#shared/gundam-war/game';
import { seriousFaults } from '../support/axe';
import { browserSuite } from '../support/browser-suite';
import { boost, ms } from '../support/card-table';
import { play, Player } from '../support/player';
import { blast, character, cost, g, giving, unit, war } from '../support/war-table';

const { server, visit, overLan } = browserSuite();

const FLAVOUR = '<img src=x> <b>Bold</b>';

/** Fifty free cards, each with a name of its own that can be looked for on the wire. */
function deckOf(name, clash, bonus) {
  const cards = range(25).flatMap((index) => {
    const [suit, surge] = [`${name} Suit ${index + 10}`, `${name} Surge ${index + 10}`];
    return [ms(`${suit} <b>`, clash, { number: suit, text: FLAVOUR }), boost(bonus, { name: surge, number: surge })];
  });
  const lines = cards.map(({ number }) => ({ card: number, count: 1 }));
  return { format: 'sortie/deck', version: 1, game: 'ms-war', name, lines, cards };
}

/** Docks one M.S. for each side and does nothing else, with North going first. */
function opening({ prompt, sides }) {
  if (prompt.pick) return { type: 'pick', cards: [] };
  const { hand, dock } = sides[prompt.seat].zones;
  if (prompt.kind === 'first-player') return prompt.moves[prompt.seat].command;
  if (prompt.kind === 'strategy' && dock.length === 0)
    return { type: 'play', card: hand.find(({ card }) => card.includes('Suit')).id };
  return prompt.kind === 'material-down' ? prompt.moves[0].command : { type: 'pass' };
}

async function atTheFirstAttack() {
  const players = [new Player(server, 'Ada'), new Player(server, 'Bo')];
  const [owner, friend] = players;
  const decks = [{ hangar: 'north-deck' }, { hangar: 'south-deck' }];
  for (const [seat, file] of [deckOf('North', 3, 1), deckOf('South', 2, 3)].entries())
    await owner.call('/hangar/items', { id: decks[seat].hangar, file, base: 0, writer: 'laptop-tab', serial: 1 });
  const { id } = await owner.call('/tables', { game: 'ms-war', seats: ['me', 'friend'], name: owner.name, decks });
  await friend.sit(id, await owner.invitation(id));
  const tabs = [await owner.join(id), await friend.join(id)];
  const seatsView = ({ prompt }) => tabs[prompt.seat].view;
  await play(
    tabs,
    (view) => opening(seatsView(view)),
    ({ prompt }) => prompt.kind === 'attack',
  );
  return { id, players, tabs };
}

/** A first visit over a LAN, with all that the page is sent. */
async function sitDown(id, { key }, options = {}) {
  const visitor = await visit(overLan('/healthz'), { before: `localStorage['sortie.key'] = '${key}'`, ...options });
  const { page } = visitor;
  const [requests, heard] = [[], []];
  page.context().on('requestfinished', (request) => requests.push(request));
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => heard.push(String(payload))));
  page.on('response', (response) => {
    if (response.url().includes('/api/')) heard.push(response.text());
  });
  await page.goto(overLan(`/tables/${id}`));
  await page.locator('.board canvas').first().waitFor();
  await page.waitForLoadState('networkidle');
  // A browser asks a bare page such as /healthz for an icon that it does not have.
  visitor.problems = visitor.problems.filter((problem) => !problem.includes('404'));
  return Object.assign(visitor, { requests, heard });
}

async function expectSmall(game, { requests }) {
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const bytes = sizes.reduce((total, size) => total + size.responseBodySize + size.responseHeadersSize, 0);
  console.log(`a table of ${game} loads ${bytes} bytes in ${sizes.length} requests`);
  expect(bytes).toBeLessThan(700_000);
}

const asks = (visitor, words) => visitor.region('Decision').getByText(words).first().waitFor();

async function pressCard(visitor, zone, name) {
  await visitor.button(name, visitor.page.getByRole('list', { name: zone })).focus();
  await visitor.page.keyboard.press('Enter');
}

it('plays a battle and a chain between two visitors, through a reload, and shows neither the other’s hand', async () => {
  const { id, players, tabs } = await atTheFirstAttack();
  const [north, south] = await Promise.all([sitDown(id, players[0]), sitDown(id, players[1], { touch: true })]);

  await expectSmall('M.S. War', north);

  await north.button(/Suit/, north.page.getByRole('list', { name: 'Your hand' })).focus();
  await north.page.getByRole('img', { name: FLAVOUR, includeHidden: true }).waitFor();
  await pressCard(north, 'Your hand', /Suit/);
  await asks(north, 'only in your Strategic Phase');
  await pressCard(north, 'Your M.S. Dock', /Suit/);

  await asks(south, 'Defend against North Suit');
  await south.region('Battle').getByText('Your Supply Base loses 3 cards').waitFor();
  await pressCard(south, 'Your M.S. Dock', /Suit/);
  await south.press(/Defend with South Suit/);

  await asks(north, 'before the battle is fought');
  await pressCard(north, 'Your hand', /Surge/);
  await north.press(/Play North Surge \d+ on North Suit/);

  await asks(south, 'Respond to North Surge');
  await south.page.reload();
  await south.region('Effect Chain').getByText('North Surge').waitFor();
  await pressCard(south, 'Your hand', /Surge/);
  await pressCard(south, 'Your M.S. Battlefield', /Suit/);

  await asks(north, 'Respond to South Surge');
  expect(await north.region('Effect Chain').getByRole('listitem').allInnerTexts()).toEqual([
    expect.stringMatching(/South Surge \d+ on South Suit/),
    expect.stringMatching(/North Surge \d+ on North Suit/),
  ]);
  expect(await north.region('Battle').innerText()).toMatch(
    /Your North Suit \d+ <b> is destroyed. Their War Experience \+1/,
  );
  expect(await seriousFaults(north)).toEqual([]);
  await north.page.getByLabel('Say something').pressSequentially('up e');
  await north.press('Send');
  await south.page.getByRole('log', { name: 'Chat' }).getByText('up e').waitFor();
  expect(tabs[0].view.chain).toHaveLength(2);
  await north.page.keyboard.press('Space');

  for (const { page } of [north, south]) await page.getByText(/\(4\) meets South Suit \d+ <b> \(5\)/).waitFor();
  await north.page.getByText('Bo is at 1 of 6').waitFor();

  for (const [seat, [own, other]] of [
    [north, south],
    [south, north],
  ].entries()) {
    const hand = tabs[seat].view.sides[seat].zones.hand.map(({ card }) => card);
    const [told, toldOther] = [(await Promise.all(own.heard)).join(), (await Promise.all(other.heard)).join()];
    expect(hand.length).toBeGreaterThan(4);
    expect(hand.filter((card) => told.includes(card))).toEqual(hand);
    expect(hand.filter((card) => toldOther.includes(card))).toEqual([]);
    expect(own.requests.filter((request) => /rapier/i.test(request.url()))).toEqual([]);
  }
});

/** North's Disposition Phase. The rest of each deck is G. */
async function atTheDispositionPhase() {
  const filled = (hand, field) => ({
    hand,
    field,
    nation: range(50 - hand.length - field.length).map(() => g('white')),
  });
  const hand = [
    g(),
    unit('Recruit', [1, 1, 1], [], cost(1, 1, 1)),
    character('Ace'),
    giving('Sidestep', { stats: [0, 0, 3] }),
  ];
  const table = war(
    filled(hand, [unit('Lance', [4, 1, 2], ['raid']), unit('Bow', [1, 2, 2])]),
    filled([blast(3)], [unit('Guard', [1, 1, 4])]),
  );
  const [owner, friend] = [new Player(server, 'Ada'), new Player(server, 'Bo')];
  const position = { game: 'gundam-war', view: gundamWar.openView(table.state) };
  const { id } = await owner.call('/positions', { ...position, seats: ['me', 'friend'], name: owner.name });
  await friend.sit(id, await owner.invitation(id));
  return { id, owner, tab: await friend.join(id), idOf: table.id };
}

it('plays a G, a Unit and a Character in Gundam War, drags a squad into order, attacks with it and cuts in', async () => {
  const { id, owner, tab, idOf } = await atTheDispositionPhase();
  const north = await sitDown(id, owner);
  const { page } = north;
  await expectSmall('Gundam War', north);
  async function southAnswers(kind, command = { type: 'pass' }) {
    await tab.until(({ isToDecide, view }) => isToDecide && view.prompt.kind === kind);
    await tab.decide(command);
  }
  async function ownPrompt(words) {
    await north.region('Decision').getByText('Your decision').waitFor();
    await asks(north, words);
  }

  await pressCard(north, 'Your hand', /Recruit/);
  await asks(north, /Recruit: .*blue/i);
  await pressCard(north, 'Your hand', /blue G/);
  await page.getByRole('banner').getByText('Blue 1').waitFor();
  await ownPrompt('Play your cards');
  await pressCard(north, 'Your hand', /Recruit/);
  await southAnswers('cut-in');
  await north.button(/Recruit.*rolled/).waitFor();
  await ownPrompt('Play your cards');
  await pressCard(north, 'Your hand', /Ace/);
  await north.press(/Play Ace on Lance/);
  await southAnswers('cut-in');
  await north.button(/Lance.*5\/2\/3, carries Ace/).waitFor();
  await north.press('Go to battle');

  await ownPrompt('Send squads to attack');
  await pressCard(north, 'Your Disposition Area', /^Bow/);
  await north.press('Send to Space');
  await north.region('Space Area').getByText('Their Nation loses 1 card').waitFor();
  // A Unit's stats lie on it, and follow it.
  const tag = (stats) => page.locator('.card-marks').getByText(stats);
  await expect
    .poll(async () => (await tag('1/2/2').boundingBox()).y < (await tag('5/2/3').boundingBox()).y - 50, {
      timeout: 60_000,
    })
    .toBe(true);
  const [lance, bow] = [await tag('5/2/3').boundingBox(), await tag('1/2/2').boundingBox()];
  await page.mouse.move(lance.x + lance.width / 2, lance.y - 20);
  await page.mouse.down();
  await page.mouse.move(bow.x - 10, bow.y - 20, { steps: 3 });
  await page.mouse.up();
  await north.region('Space Area').getByText('Their Nation loses 7 cards').waitFor();
  await north.press('Attack with 2 Units');

  await southAnswers('priority');
  await southAnswers('defend', { type: 'sortie', space: [idOf('Guard')], earth: [] });
  await ownPrompt('Before damage');
  expect(await north.region('Space Area').innerText()).toMatch(/Lance, Bow[^]*Their Guard is destroyed/);
  await north.press('Pass');
  await southAnswers('priority', { type: 'play', card: idOf('Blast'), target: idOf('Lance') });

  await ownPrompt('Cut in on Blast');
  await pressCard(north, 'Your Space Area', /^Lance/);
  await page.locator('.enlarged').getByText('Raid:').waitFor();
  await pressCard(north, 'Your hand', /Sidestep/);
  expect(await north.region('Cut').innerText()).toMatch(/Blast on Lance\s+Deal 3 damage/);
  expect(await seriousFaults(north)).toEqual([]);
  await north.press(/Play Sidestep on Lance/);

  await page.getByText('Bo begins turn 4').waitFor();
  const log = await page.getByRole('log', { name: 'Game log' }).innerText();
  expect(log).toMatch(/Sidestep resolves[^]*Blast resolves[^]*Lance takes 3 damage[^]*Guard is destroyed/);
  expect(log).not.toContain('Lance is destroyed');
});
