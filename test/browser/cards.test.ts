import { expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { seriousFaults } from '../support/axe';
import { browserSuite } from '../support/browser-suite';
import { boost, ms } from '../support/card-table';
import { play, Player } from '../support/player';

const { server, visit, overLan } = browserSuite();

/** Fifty free cards, each with a name of its own that can be looked for on the wire. */
function deckOf(name, clash, bonus) {
  const cards = range(25).flatMap((index) => {
    const [suit, surge] = [`${name} Suit ${index + 10}`, `${name} Surge ${index + 10}`];
    return [ms(suit, clash), boost(bonus, { name: surge, number: surge })];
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

const asks = (visitor, words) => visitor.region('Decision').getByText(words).first().waitFor();

async function pressCard(visitor, zone, name) {
  await visitor.button(name, visitor.page.getByRole('list', { name: zone })).focus();
  await visitor.page.keyboard.press('Enter');
}

it('plays a battle and a chain between two visitors, through a reload, and shows neither the other’s hand', async () => {
  const { id, players, tabs } = await atTheFirstAttack();
  const [north, south] = await Promise.all([sitDown(id, players[0]), sitDown(id, players[1], { touch: true })]);

  const sizes = await Promise.all(north.requests.map((request) => request.sizes()));
  const bytes = sizes.reduce((total, size) => total + size.responseBodySize + size.responseHeadersSize, 0);
  console.log(`the card table loads ${bytes} bytes in ${sizes.length} requests`);
  expect(bytes).toBeLessThan(700_000);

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
    /Your North Suit \d+ is destroyed. Their War Experience \+1/,
  );
  expect(await seriousFaults(north)).toEqual([]);
  await north.page.getByLabel('Say something').pressSequentially('up e');
  await north.press('Send');
  await south.page.getByRole('log', { name: 'Chat' }).getByText('up e').waitFor();
  expect(tabs[0].view.chain).toHaveLength(2);
  await north.page.keyboard.press('Space');

  for (const { page } of [north, south]) await page.getByText(/\(4\) meets South Suit \d+ \(5\)/).waitFor();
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
