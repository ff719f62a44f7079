import { afterAll, beforeAll, expect, it } from 'vitest';
import { seededRandom } from '../../server/bots/luck';
import { hostedGame } from '../../server/games';
import { cardLobby, cardMatch, eager, getReady, handIn, keep, level, ownDeck } from '../support/card-players';
import { ownWarDeck, pickDeck, playCards, SCOUTING, SUIT } from '../support/card-players';
import { Player } from '../support/player';
import { TestServer } from '../support/server';

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

const mixed = (n) => (n % 2 ? SUIT : SCOUTING);
const WAR_CARDS = [
  { type: 'g', basic: true },
  { type: 'unit', stats: [2, 1, 2], terrain: ['space', 'earth'] },
  { type: 'command', command: { effects: [{ do: 'draw', player: 'you', count: 1 }] } },
];
const isHidden = (hand) => hand.length > 0 && hand.every((card) => card === null);

/** Plays a match's opening, and gives all that seat 0 and a spectator were sent. Char's deck, the second, is the secret. */
async function overheard(decks, choose) {
  // A test's server gives out the same seeds each time that it starts.
  await server.kill();
  await server.start();
  const { id, owner, watcher, watch, tabs } = await cardMatch(server, decks);
  const [amuro, char, kai] = tabs;
  const hand = handIn(char.view, 1);
  await playCards(tabs, choose, () => amuro.promptId >= 60);

  for (const { id: card } of Object.values(amuro.view.sides[1].zones).flat()) {
    await amuro.refusalOf('decide', { promptId: amuro.promptId, command: { type: 'play', card } });
  }
  for (const { id: target } of amuro.view.sides[1].zones.hand) {
    await amuro.move({ type: 'amend', amendment: { seat: 1, effect: { do: 'reveal', on: 'target' }, target } });
  }
  await amuro.move({ type: 'take-back' });
  await char.until(() => char.proposal);
  await char.move({ type: 'agree' });
  await level(tabs);

  const late = [await owner.join(id), await watcher.join(id, { watch })];
  await level([...tabs, ...late]);
  const { replay } = amuro.table;
  const answers = [
    await owner.call(`/tables/${id}/record`, {}),
    await watcher.call(`/tables/${id}/record`, { replay }),
    await owner.request(`/tables/${id}/branches`, { step: 1, seats: ['me', 'me'] }),
    (await owner.call('/tables')).map((table) => ({ ...table, updatedAt: null })),
  ];
  // A table's id is random, and its replay link follows from that.
  const masked = (text) => text.replaceAll(id, 'TABLE').replaceAll(replay, 'REPLAY');
  return {
    frames: [amuro, kai, ...late].map(({ frames }) => frames.map((frame) => masked(frame.toString('latin1')))),
    answers: masked(JSON.stringify(answers)),
    seen: kai.all('update').flatMap(({ events }) => events.flatMap(({ cards = [] }) => cards)),
    hands: [hand, handIn(char.view, 1)],
  };
}

it.each([
  ['ms-war', ownDeck, mixed, { type: 'pilot', cost: 9 }],
  ['gundam-war', ownWarDeck, (n) => WAR_CARDS[n % 3], { type: 'operation', colour: 'red' }],
])(
  'sends a seat and a spectator the same bytes of %s, whatever the cards that they have not seen',
  async (game, deckOf, faceOf, other) => {
    const [commands, random] = [[], hostedGame(game).bots.get('random')];
    const against = (faces) => [deckOf('North', faceOf), deckOf('South', faces)];
    const first = await overheard(against(faceOf), (view, promptId) => {
      return (commands[promptId] = random(view, seededRandom(`step ${promptId}`)));
    });
    const seen = new Set(first.seen.filter(({ seat }) => seat === 1).map(({ card }) => card));
    const changed = (n) =>
      seen.has(`OWN-${n}`) ? faceOf(n) : { number: `NEW-${n}`, name: `Quite another ${n}`, ...other };

    const second = await overheard(against(changed), (_, promptId) => commands[promptId]);

    expect(seen.size).toBeGreaterThan(3);
    expect(second.hands[0]).not.toEqual(first.hands[0]);
    expect(second.hands[1]).not.toEqual(first.hands[1]);
    expect(first.frames[0].length).toBeGreaterThan(60);
    expect(second.frames).toEqual(first.frames);
    expect(second.answers).toBe(first.answers);
    expect(JSON.parse(first.answers)[0].dice.seed).toBeNull();
    expect(server.errors).toBe('');
  },
);

it('tells an invited guest a deck’s name and counts, and nothing that is in it', async () => {
  const [owner, guest] = [new Player(server), new Player(server, 'Char')];
  const deck = ownDeck('Mine', (n) => ({ ...SUIT, manual: n < 4 }));
  const decks = [await keep(owner, deck), 'tidewatch'];
  async function invitedTo(lobby) {
    const { id } = await owner.call('/tables', { game: 'ms-war', seats: ['me', 'friend'], decks, lobby });
    return (await guest.enter(id, { invitation: await owner.invitation(id) })).invited;
  }

  const [waiting, started] = [await invitedTo(true), await invitedTo(false)];

  expect(waiting).toMatchObject({ game: 'ms-war', decks: [{ name: 'Mine', custom: 50, manual: 4 }, { custom: 0 }] });
  expect(started.view.sides.map(({ cards }) => cards)).toEqual([{}, {}]);
  expect(JSON.stringify([waiting, started])).not.toMatch(/OWN-|Hidden/);
});

it('takes a player’s deck out of the lobby when their seat goes to someone else', async () => {
  const { id, owner, friend, tabs } = await cardLobby(server);
  await pickDeck(tabs, tabs[1], 1, await keep(friend, ownDeck('South', mixed)));
  await owner.call(`/tables/${id}/links`, { seat: 1 });
  const successor = new Player(server, 'Sayla');
  await successor.sit(id, await owner.invitation(id));
  const tab = await successor.join(id);
  await tabs[0].until(({ lobby }) => lobby.revision === tab.lobby.revision);

  expect(tab.lobby.lastChange).toMatch(/^A seat changed hands/);
  await getReady([tabs[0], tab]);
  expect(handIn(tab.view, 1)).toHaveLength(7);
  expect(JSON.stringify(tab.received)).not.toMatch(/OWN-|Hidden/);
});

it('keeps an opponent’s seat from the owner’s invitations while the match lasts, even from an earlier one', async () => {
  const { id, owner, tabs } = await cardLobby(server);
  await owner.call(`/tables/${id}/links`, { seat: 1 });
  const invitation = await owner.invitation(id);
  await getReady(tabs);
  const ownerAgain = new Player(server);

  await expect(ownerAgain.sit(id, invitation)).rejects.toThrow('only Char may see');
  await expect(owner.call(`/tables/${id}/links`, { seat: 1 })).rejects.toThrow('only Char may see');
  expect((await owner.links(id)).kept).toEqual([{ seat: 1, why: expect.stringContaining('only Char may see') }]);

  await tabs[1].move({ type: 'concede' });
  await ownerAgain.sit(id, invitation);
  expect(await tabs[1].closed()).toBeTruthy();
});

it('shows a hand to whoever the owner gives their own seat, and at once no longer to the owner', async () => {
  const { id, owner, watcher, tabs } = await cardLobby(server);
  const [amuro, , kai] = tabs;
  await getReady(tabs);
  const hand = handIn(amuro.view, 0);
  await owner.call(`/tables/${id}/links`, { seat: 0 });

  await watcher.sit(id, await owner.invitation(id));
  await level(tabs);

  expect(handIn(kai.view, 0)).toEqual(hand);
  await playCards(tabs, eager, ({ turn }) => turn === 2);
  expect(amuro.view.viewer).toBeNull();
  expect(isHidden(handIn(amuro.view, 0))).toBe(true);
});

it('does not tell the others when a player changes their stops', async () => {
  const { tabs } = await cardLobby(server);
  await getReady(tabs);
  const heard = () => [tabs[0], tabs[2]].map((tab) => tab.all('table').length);
  const before = heard();

  await tabs[1].ask('prefer', { stops: ['their-attack'] }, 'table');
  await level(tabs);

  expect(heard()).toEqual(before);
});
