import { range } from '#shared/engine/collections';
import { Player } from './player';

/** Fifty different cards of the test's own. `faceOf` gives the fields of each. */
export function ownDeck(name, faceOf) {
  const cards = range(50).map((n) => ({ number: `OWN-${n}`, name: `Hidden ${n}`, corps: '', cost: 0, ...faceOf(n) }));
  const lines = cards.map(({ number }) => ({ card: number, count: 1 }));
  return { format: 'sortie/deck', version: 1, game: 'ms-war', name, lines, cards };
}

/** The same for Gundam War. */
export function ownWarDeck(name, faceOf) {
  const deck = ownDeck(name, (n) => ({ colour: 'blue', cost: undefined, corps: undefined, ...faceOf(n) }));
  return { ...deck, game: 'gundam-war' };
}

export const SUIT = { type: 'ms', clash: 2 };
export const SCOUTING = {
  type: 'event',
  abilities: [{ when: 'played', effects: [{ do: 'draw', player: 'you', count: 1 }] }],
};

/** Saves it in the player's hangar, and gives the pick that names it. */
export async function keep(player, file, id = 'kept-deck') {
  await player.call('/hangar/items', { id, file, base: 0, writer: 'test-tab', serial: 1 });
  return { hangar: id };
}

/** Amuro's lobby, with Char in the second seat and Kai watching. */
export async function cardLobby(server, request = {}) {
  const [owner, friend, watcher] = ['Amuro', 'Char', 'Kai'].map((name) => new Player(server, name));
  const opening = { game: 'ms-war', seats: ['me', 'friend'], name: 'Amuro', lobby: true, ...request };
  const { id } = await owner.call('/tables', opening);
  const { watch, invitations } = await owner.links(id);
  await friend.sit(id, invitations[0].token);
  const tabs = [await owner.join(id), await friend.join(id), await watcher.join(id, { watch })];
  return { id, owner, friend, watcher, watch, tabs };
}

export async function pickDeck(tabs, tab, seat, deck) {
  const { revision } = tab.lobby;
  tab.send('pick-deck', { seat, deck });
  await Promise.all(tabs.map((each) => each.until(() => each.lobby.revision > revision)));
}

export async function getReady(tabs) {
  for (const tab of tabs.slice(0, 2)) {
    const seat = tab.lobby.seats.findIndex(({ mine }) => mine);
    tab.send('ready', { ready: true, revision: tab.lobby.revision });
    await tab.until(() => tab.view ?? tab.lobby.seats[seat].ready);
  }
  await Promise.all(tabs.map((tab) => tab.until(() => tab.view)));
  await level(tabs);
}

/** A match in which each player has brought that deck from their own hangar. */
export async function cardMatch(server, decks) {
  const table = await cardLobby(server, { game: decks[0].game });
  const { tabs, owner, friend } = table;
  for (const [seat, player] of [owner, friend].entries())
    await pickDeck(tabs, tabs[seat], seat, await keep(player, decks[seat]));
  await getReady(tabs);
  return table;
}

/** Waits until every tab has all that the server has sent it. */
export const level = (tabs) => Promise.all(tabs.map((tab) => tab.ask('ping', {}, 'pong')));

/** Like `play`, but each seat chooses from its own view. */
export async function playCards(tabs, choose, stop = () => false) {
  const [first] = tabs;
  while (!first.view.result && !stop(first.view)) {
    const { promptId } = first;
    const decider = tabs.find((tab) => tab.isToDecide);
    await decider?.decide(choose(decider.view, promptId));
    await Promise.all(tabs.map((tab) => tab.until(() => tab.promptId > promptId)));
  }
}

/** Plays a card if it can, and otherwise does as little as it may. */
export function eager({ prompt: { moves, pick } }) {
  if (pick) return { type: 'pick', cards: pick.among.slice(0, pick.least).map(({ id }) => id) };
  const ofType = (type) => moves.find(({ command }) => command.type === type);
  return (ofType('play') ?? ofType('pass') ?? moves.at(-1)).command;
}

export const handIn = (view, seat) => view.sides[seat].zones.hand.map(({ card }) => card);
