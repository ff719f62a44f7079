import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { decisionsIn } from '#shared/engine/record';
import { replayOf } from '#shared/engine/replay';
import { writeMatch } from '#shared/formats/write-match';
import { DUEL_STARTS } from '#shared/ms-war/review/starts';
import { USUAL_STOPS } from '#shared/ms-war/stops';
import { BEAT_MS } from '../../server/tables/beat';
import { cardLobby, cardMatch, eager, getReady, handIn, keep, level, ownDeck } from '../support/card-players';
import { pickDeck, playCards, SCOUTING, SUIT } from '../support/card-players';
import { Player } from '../support/player';
import { TestServer } from '../support/server';
import { jsonOf, scratchFolder } from './cli/sortie';

const server = new TestServer();
const folder = scratchFolder();
beforeAll(() => server.start());
afterAll(() => server.dispose());

const decksOf = (face) => ['North', 'South'].map((name) => ownDeck(name, () => face));
const supplyIn = (view) => view.sides[0].zones.supply.map(({ card }) => card);

describe('opening a card table', () => {
  it('offers the stock decks, deals them in turn, and lists the table under its game', async () => {
    const player = new Player(server);
    const [first, second] = (await player.call('/menu')).decks;
    const { id } = await player.call('/tables', { game: 'ms-war', seats: ['me', 'me'] });

    const title = `M.S. War: ${first.name} against ${second.name}`;
    expect(await player.call('/tables')).toMatchObject([{ id, game: 'ms-war', title, waitingOn: 0 }]);
    expect((await player.join(id)).table).toMatchObject({ game: 'ms-war', stops: USUAL_STOPS });
  });

  it.each([
    [{ game: 'chess' }, 'game: expected one of: skirmish, ms-war'],
    [{ seats: ['me', 'me', 'me'] }, 'for 2 players'],
    [{ decks: ['tidewatch'] }, 'a deck for each of the 2 seats'],
    [{ decks: ['tidewatch', 'no-such'] }, 'no-such'],
    [{ decks: ['tidewatch', { hangar: 'kept-deck' }] }, 'Your hangar has no such deck'],
    [{ scenario: 'supply-depot' }, 'scenario'],
  ])('refuses %j', async (wrong, cause) => {
    const opening = new Player(server).request('/tables', { game: 'ms-war', seats: ['me', 'me'], ...wrong });
    expect(await opening).toEqual({ status: 400, answer: { error: expect.stringContaining(cause) } });
  });
});

describe('a card lobby', () => {
  it('takes each player’s own legal deck, clears Ready, and starts on the copy that was picked', async () => {
    const { id, owner, friend, tabs } = await cardLobby(server);
    const [amuro, char, kai] = tabs;
    const [, deck] = decksOf(SUIT);
    const [pick, short] = [await keep(friend, deck), { ...deck, lines: deck.lines.slice(1) }];
    const refusalOf = async (tab, seat, wanted) => (await tab.ask('pick-deck', { seat, deck: wanted }, 'none')).reason;

    expect(await refusalOf(char, 1, await keep(friend, short, 'short-deck'))).toContain('this has 49');
    expect(await refusalOf(amuro, 0, pick)).toContain('no such deck');
    expect(await refusalOf(amuro, 1, 'tidewatch')).toContain('not yours to pick');
    expect(await refusalOf(kai, 0, 'tidewatch')).toContain('not yours to pick');
    expect((await amuro.ask('pick-army', { seat: 0, army: 'zeon' }, 'none')).reason).toContain('no such thing');
    expect((await owner.request(`/tables/${id}/terrain`, { tag: '', edit: [] })).status).toBe(409);

    await amuro.ask('ready', { ready: true, revision: 0 }, 'lobby');
    await pickDeck(tabs, char, 1, pick);
    await friend.call('/hangar/items', { id: pick.hangar, file: null, base: 1, writer: 'test-tab', serial: 2 });

    const south = { name: 'South', custom: 50, manual: 0 };
    expect(amuro.lobby.seats).toMatchObject([{ ready: false }, { deck: south, mayPick: false, source: null }]);
    expect(char.lobby.seats).toMatchObject([{ source: null }, { mayPick: true, source: { pick, revision: 1 } }]);
    await getReady(tabs);
    expect(handIn(char.view, 1).every((card) => card.startsWith('OWN-'))).toBe(true);
    expect(kai.table.seats[1].side).toBe('South');
  });
});

describe('a card match', () => {
  it('comes back in the middle of a chain after kill -9, with each player’s stops', async () => {
    const { id, owner, friend, watcher, watch, tabs: before } = await cardMatch(server, decksOf(SCOUTING));
    await before[1].ask('prefer', { stops: ['own-link', 'bluff'] }, 'table');
    await playCards(before, eager, ({ chain }) => chain.length === 3);

    await server.kill();
    await server.start();
    const tabs = [await owner.join(id), await friend.join(id), await watcher.join(id, { watch })];

    expect(tabs.map((tab) => tab.match)).toEqual(before.map((tab) => tab.match));
    expect(tabs.map(({ table }) => table.stops)).toEqual([USUAL_STOPS, ['own-link', 'bluff'], USUAL_STOPS]);
    const played = tabs[2].view.chain.map(({ from }) => from.id);
    const pass = () => ({ type: 'pass' });
    await playCards(tabs, pass, ({ chain }) => chain.length === 0);
    const resolved = tabs[2].log.filter(({ type }) => type === 'resolved').map(({ cards }) => cards[0].id);
    expect(resolved).toEqual(played.toReversed());
    expect(server.errors).toBe('');
  });

  it('asks a player at the stops that they have set, from the next command on', async () => {
    const { tabs } = await cardMatch(server, decksOf({ ...SUIT, cost: 20 }));
    async function askedUntil(turn) {
      const asked = [];
      function choose(view) {
        if (view.prompt.kind === 'priority') asked.push(`${view.prompt.seat} ${view.phase}`);
        return eager(view);
      }
      await playCards(tabs, choose, (view) => view.turn === turn && view.prompt.kind === 'strategy');
      return asked.toSorted();
    }
    await askedUntil(1);
    expect(await askedUntil(3)).toEqual(['0 strategic', '1 strategic']);

    await tabs[0].ask('prefer', { stops: [] }, 'table');
    await tabs[1].ask('prefer', { stops: ['their-recuperation', 'bluff'] }, 'table');
    expect(await askedUntil(5)).toEqual(['1 recuperation']);

    expect(await tabs[0].refusalOf('prefer', { stops: ['tea-time'] })).toContain('no stop called "tea-time"');
    expect(await tabs[0].refusalOf('prefer', { stops: Array(33).fill('bluff') })).toContain('32');
  });

  it('lets only the opponent dispute what was done by hand, and reshuffles once it is taken back', async () => {
    const { tabs } = await cardMatch(server, decksOf({ type: 'event', manual: true }));
    await playCards(tabs, eager, ({ prompt }) => prompt.kind === 'manual');
    const { seat } = tabs[0].view.prompt;
    const [doer, other] = [tabs[seat], tabs[1 - seat]];
    const hand = handIn(doer.view, seat);
    expect(other.mayDispute).toBe(false);

    await doer.decide({ type: 'by-hand', effect: { do: 'draw', player: 'you', count: 5 } });
    await level(tabs);
    expect([doer, other, tabs[2]].map(({ mayDispute }) => mayDispute)).toEqual([false, true, false]);

    await other.move({ type: 'dispute' });
    await doer.until(({ proposal }) => proposal);
    await doer.move({ type: 'agree' });
    expect(handIn(doer.view, seat)).toEqual(hand);
    expect(doer.log.at(-1).type).toBe('shuffled');
  });

  it('asks the computer though it has nothing to play, and holds its pass back for a beat', async () => {
    const player = new Player(server);
    const decks = await Promise.all(
      [SCOUTING, { ...SUIT, cost: 20 }].map((face, n) => keep(player, decksOf(face)[n], `kept-deck-${n}`)),
    );
    const { id } = await player.call('/tables', { game: 'ms-war', seats: ['me', 'computer'], decks });
    const tab = await player.join(id);
    await playCards([tab], eager, ({ prompt }) => prompt.moves.some(({ command }) => command.type === 'play'));

    const sent = performance.now();
    await tab.decide(eager(tab.view));
    expect(tab.view.prompt).toMatchObject({ seat: 1, kind: 'priority', moves: [] });
    await tab.until(({ view }) => view.prompt.seat === 0);
    expect(performance.now() - sent).toBeGreaterThan(BEAT_MS * 0.9);
  });
});

describe('a conceded card match', () => {
  let table, live, record, moments;
  const recordAt = (id) => table.owner.call(`/tables/${id}/record`, {});

  /** Its first view, which is open only once it too is over. */
  async function startOf({ id }) {
    const tab = await table.owner.join(id);
    await tab.move({ type: 'concede' });
    return replayOf(await recordAt(id)).moments[0].view;
  }

  beforeAll(async () => {
    table = await cardMatch(server, decksOf(SUIT));
    await playCards(table.tabs, eager, ({ turn }) => turn === 3);
    live = await recordAt(table.id);
    await table.tabs[1].move({ type: 'concede' });
    record = await recordAt(table.id);
    ({ moments } = replayOf(record));
  });

  it('shows every card at every step, which its record did not while it lasted', () => {
    const facesIn = ({ view }) =>
      view.sides.flatMap(({ zones }) => Object.values(zones).flat()).map(({ card }) => card);
    expect(facesIn(replayOf(live).moments[0])).toEqual(Array(100).fill(null));
    expect(moments.flatMap(facesIn)).not.toContain(null);
    expect(handIn(moments.at(-1).view, 1)).toEqual(handIn(table.tabs[1].view, 1));
    expect(moments.at(-1).view.result.winners).toEqual([0]);
  });

  it('is saved as a file that sortie check verifies, as it passes the live one', async () => {
    const checked = (each) => jsonOf('check', folder.save(`${each.steps.length}.json`, writeMatch(each)));
    const [over, unfinished] = await Promise.all([record, live].map(checked));
    expect(over).toMatchObject({ kind: 'match', ok: true, decisions: decisionsIn(record), diceVerified: true });
    expect(unfinished).toMatchObject({ ok: true, warnings: [expect.stringContaining('not over')] });
  });

  it('starts a new game from any step, or from its file, with the same hands and the decks reshuffled', async () => {
    const step = moments.findLastIndex(({ view }) => DUEL_STARTS.at(view));
    const [{ view }, seats] = [moments[step], ['me', 'me']];
    const branch = await startOf(await table.owner.call(`/tables/${table.id}/branches`, { step, seats }));
    const resumed = await startOf(await table.owner.call('/positions', { game: 'ms-war', view, seats }));

    for (const start of [branch, resumed]) {
      expect(start).toMatchObject({ turn: view.turn, prompt: view.prompt, standings: view.standings });
      expect(handIn(start, 1)).toEqual(handIn(view, 1));
      expect(supplyIn(start)).not.toEqual(supplyIn(view));
      expect(supplyIn(start).toSorted()).toEqual(supplyIn(view).toSorted());
    }
  });

  it('has a rematch with the same decks, dealt afresh and in secret', async () => {
    const { id } = await table.friend.call(`/tables/${table.id}/rematch`, {});
    const { view } = await table.friend.join(id);
    expect(view.sides[1].cards).toEqual(moments[0].view.sides[1].cards);
    expect(handIn(view, 1)).not.toEqual(handIn(moments[0].view, 1));
    expect(handIn(view, 0)).toEqual(Array(7).fill(null));
  });
});

describe('a rematch of Gundam War', () => {
  it.each([0, 1])('gwar.setup-rematch: lets the loser, seat %i, choose who starts', async (loser) => {
    const { id, owner, friend, tabs } = await cardLobby(server, { game: 'gundam-war' });
    await getReady(tabs);
    expect(tabs[0].view.prompt.kind).toBe('mulligan');
    await tabs[loser].move({ type: 'concede' });

    const rematch = await owner.call(`/tables/${id}/rematch`, {});
    const tab = await [owner, friend][loser].join(rematch.id);
    expect(tab.view.prompt).toMatchObject({ seat: loser, kind: 'first-player' });
    expect(handIn(tab.view, loser)).toEqual([]);
    await tab.decide({ type: 'choose', option: 'second' });
    expect(tab.view).toMatchObject({ seat: 1 - loser, prompt: { seat: 1 - loser, kind: 'mulligan' } });
  });
});
