import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { GAME_IDS } from '#shared/protocol/games';
import { seededRandom } from '../../server/bots/luck';
import { cardStock, catalogue } from '../../server/content';
import { hostedGame } from '../../server/games';
import { messagesFor, OPENINGS } from '../fuzz/messages';
import { senderTo } from '../fuzz/sender';
import { FRONT } from '../support/campaign-front';
import { fullTable, Player } from '../support/player';
import { TestServer } from '../support/server';

const server = new TestServer();
const send = senderTo(server);
beforeAll(() => server.start());
afterAll(() => server.dispose());

/** These say something, or change only what is the sender's own. Every other type acts for a seat. */
const ANYONES = ['chat', 'gesture', 'ping', 'rename', 'prefer', 'notes-read'];
/** A player may send these too, whoever is to decide. A stand-in for another is refused while they are there. */
const ANY_PLAYERS = [...ANYONES, 'note', 'motion', 'ready'];

describe.each(GAME_IDS)('at %s', (game) => {
  it.each(['lobby', 'match'])('no message in the %s acts for a seat that is not its sender’s', async (stage) => {
    const { id, players, tabs } = await fullTable(server, ['Amuro', 'Char'], {
      ...OPENINGS[game],
      lobby: stage === 'lobby',
    });
    const watching = await new Player(server, 'Kai').join(id, { watch: (await players[0].links(id)).watch });
    // In a lobby it is the owner's seat, as the owner also chooses the table's settings.
    const seat = tabs[0].view?.prompt.seat ?? 0;
    const [holder, rival] = [tabs[seat], tabs[1 - seat]];
    const messages = messagesFor(
      holder,
      seat,
      holder.view && hostedGame(game).fallback(holder.view, seededRandom('test')),
    );
    const afresh = async () => {
      const { promptId, view, table, lobby } = await players[seat].join(id);
      return {
        promptId,
        view,
        revision: lobby?.revision,
        seat: (table ?? lobby).seats[seat],
        stops: table?.stops,
        asks: table?.askEverything,
        notes: table?.notes,
      };
    };
    const before = await afresh();

    for (const [type, message] of Object.entries(messages)) {
      const refusals = await send.message(watching, type, message);
      if (!ANYONES.includes(type)) expect(refusals, `a spectator’s ${type}`).toHaveLength(1);
      if (!ANY_PLAYERS.includes(type)) expect(await send.message(rival, type, message), type).toHaveLength(1);
      else if (ANYONES.includes(type)) await send.message(rival, type, message);
    }

    expect(await afresh()).toEqual(before);
    expect(
      await send.message(holder, ...(holder.view ? ['decide', messages.decide] : ['ready', messages.ready])),
    ).toEqual([]);
  });
});

describe('another’s key', () => {
  const [keeper, stranger] = [new Player(server, 'Char'), new Player(server, 'Kai')];
  const depot = catalogue.scenarios.get('supply-depot');
  const files = {
    'kept-army': catalogue.armies.get('zeon-scouts'),
    'kept-duel': cardStock.decks.get('tidewatch'),
    'kept-war-deck': cardStock.decks.get('blue-fleet'),
    'kept-scenario': { ...depot, map: catalogue.maps.get(depot.map) ?? depot.map },
    'kept-map': FRONT,
  };
  const [army, duelDeck, warDeck, scenario, map] = Object.keys(files).map((hangar) => ({ hangar }));
  const seats = ['me', 'friend'];
  const NOT_THERE = /^Your hangar has no such/;

  beforeAll(async () => {
    for (const [id, file] of Object.entries(files)) {
      await keeper.call('/hangar/items', { id, file, base: 0, writer: 'laptop-tab', serial: 1 });
      // A share link gives a copy to whoever holds it, and the item's id still gives nothing.
      await keeper.call('/hangar/sharing', { id, shared: true });
    }
  });

  it.each([
    ['a scenario', '/tables', { seats, scenario }],
    ['an army', '/tables', { seats, ...OPENINGS.skirmish, armies: [army, army] }],
    ['an M.S. War deck', '/tables', { seats, game: 'ms-war', decks: [duelDeck, duelDeck] }],
    ['a Gundam War deck', '/tables', { seats, game: 'gundam-war', decks: [warDeck, warDeck] }],
    ['a campaign map', '/tables', { seats, ...OPENINGS.campaign, map }],
    ['a Team', '/tables', { seats, ...OPENINGS.campaign, teams: [['federation-picket'], [army]] }],
    ['a scenario', '/balance', { scenario, games: 1, level: 'easy' }],
    ['an army', '/balance', { ...OPENINGS.skirmish, armies: [army, army], games: 1, level: 'easy' }],
  ])('cannot name %s of a hangar at %s', async (_, path, body) => {
    expect((await stranger.request(path, body)).answer.error).toMatch(NOT_THERE);
    if (path === '/tables') expect((await keeper.request(path, body)).status).toBe(200);
  });

  it.each([
    ['skirmish', 'pick-army', { army }],
    ['ms-war', 'pick-deck', { deck: duelDeck }],
    ['gundam-war', 'pick-deck', { deck: warDeck }],
    ['campaign', 'pick-teams', { teams: [army] }],
  ])('cannot pick from the hangar of the owner of a %s lobby', async (game, type, pick) => {
    const { id } = await keeper.call('/tables', { seats, ...OPENINGS[game], lobby: true });
    await stranger.sit(id, await keeper.invitation(id));

    const refusals = await send.message(await stranger.join(id), type, { seat: 1, ...pick });

    expect(refusals).toEqual([expect.stringMatching(NOT_THERE)]);
  });

  it('opens no route of a table, even one whose match is over', async () => {
    const { id } = await keeper.call('/tables', { seats: ['me', 'computer'], game: 'ms-war' });
    const tab = await keeper.join(id);
    while (!tab.view.result) await tab.move({ type: 'concede' });

    for (const [route, body] of [
      ['entry', { invitation: 'guess', watch: 'guess' }],
      ['entry', {}],
      ['seat', { invitation: '', name: 'Kai' }],
      ['terrain', { tag: '', edit: [] }],
      ['links'],
      ['links', { seat: 0 }],
      ['rematch', {}],
      ['record', {}],
      ['branches', { seats, step: 0, replay: '' }],
    ]) {
      expect((await stranger.request(`/tables/${id}/${route}`, body)).status, route).toBe(403);
    }
    expect((await stranger.call('/tables')).map((table) => table.id)).not.toContain(id);
  });
});
