import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { GAME_IDS } from '#shared/protocol/games';
import { newTableSchema, socketSchemas } from '#shared/protocol/requests';
import { cardStock, catalogue } from '../../server/content';
import { FRONT } from '../support/campaign-front';
import { fullTable, passive, play, Player } from '../support/player';
import { TestServer } from '../support/server';
import { fuzz } from './cases';
import { anyOf } from './chance';
import { INVENTORS, likelyCommand } from './games';
import { inventorOf, vocabularyOf } from './invent';
import { messagesFor, OPENINGS } from './messages';
import { BEYOND_JSON, damaged, mutated, reworded, shown } from './mutate';
import { senderTo } from './sender';

const server = new TestServer();
const send = senderTo(server);
beforeAll(() => server.start());
afterAll(() => server.dispose());

const TYPES = Object.keys(socketSchemas);
const tableOf = (game, lobby) => fullTable(server, ['Amuro', 'Char'], { ...OPENINGS[game], lobby });
const leave = (tabs) => Promise.all(tabs.map((tab) => tab.leave()));

describe('a socket', () => {
  const inventors = Object.fromEntries(TYPES.map((type) => [type, inventorOf(socketSchemas[type])]));

  it('has a sound message of every type to start from', () => {
    const messages = messagesFor({}, 0);
    expect(Object.keys(messages)).toEqual(TYPES);
    for (const type of TYPES) socketSchemas[type].parse(messages[type]);
  });

  /** A made-up message of a type, or a sound one, spoilt or not. */
  function madeUp(random, game, tab, type) {
    const { promptId, view, lobby } = tab;
    const command = view?.prompt && tab.isToDecide ? likelyCommand(game, view, random) : undefined;
    const vocabulary = () => vocabularyOf({ view, lobby, promptId });
    let message = messagesFor(tab, anyOf(random, [0, 1]), command)[type];
    if (random() < 0.3) message = inventors[type](random, vocabulary());
    else if (type === 'motion') {
      const amendment = INVENTORS[game].amendment(random, vocabulary());
      message.motion = anyOf(random, [message.motion, { type: 'amend', amendment }, { type: 'agree' }]);
    }
    return random() < 0.6 ? mutated(random, message, BEYOND_JSON).value : message;
  }

  describe.each(GAME_IDS)('at %s', (game) => {
    it.each(['lobby', 'match'])('is answered in the %s, whatever it says', (stage) =>
      fuzz(`${game} ${stage}`, 1, async (random, noting) => {
        const { tabs } = await tableOf(game, stage === 'lobby');
        const moves = stage === 'match' ? TYPES.map((_, n) => (n % 3 ? 'decide' : 'motion')) : [];
        for (const type of [...moves, ...TYPES]) {
          const tab = (type === 'decide' && tabs.find((each) => each.view && each.isToDecide)) || anyOf(random, tabs);
          const message = madeUp(random, game, tab, type);
          noting(`${type} ${shown(message)}`);
          await send.message(tab, type, message);
          await Promise.all(tabs.map((each) => each.until(() => !(each.promptId < tab.promptId))));
        }
        await leave(tabs);
      }),
    );
  });
});

describe('the API', () => {
  const owner = new Player(server);
  const players = { seats: ['me', 'friend'], name: 'Amuro', level: 'easy' };
  const depot = catalogue.scenarios.get('supply-depot');
  const files = {
    'own-army': catalogue.armies.get('zeon-scouts'),
    'own-deck': cardStock.decks.get('tidewatch'),
    'own-scenario': { ...depot, map: catalogue.maps.get(depot.map) ?? depot.map },
    'own-front': FRONT,
  };
  const saving = (id) => ({ id, file: files[id], base: 0, writer: 'laptop-tab', serial: 1 });
  const [army, deck, scenario, map] = Object.keys(files).map((hangar) => ({ hangar }));
  let routes;

  beforeAll(async () => {
    for (const id of Object.keys(files)) await owner.call('/hangar/items', saving(id));
    const waiting = (await owner.call('/tables', { ...OPENINGS.skirmish, ...players, lobby: true })).id;
    const [piece] = (await owner.join(waiting)).terrain;
    const over = await owner.open(['me', 'me']);
    const tab = await owner.join(over);
    await play([tab], passive, ({ prompt }) => prompt.kind === 'act');
    const { view } = tab;
    await tab.move({ type: 'concede' });
    const invitation = await owner.invitation(waiting);
    const { token } = await owner.call('/hangar/sharing', { id: 'own-army', shared: true });
    routes = [
      [
        '/tables',
        {
          ...players,
          scenario,
          armies: [army, { asWritten: true }],
          limits: [2000, 2000],
          teams: [1, null],
          gameType: 'objective',
          options: { time: 'rolled' },
          lobby: true,
        },
      ],
      ['/tables', { ...players, game: 'ms-war', decks: [deck, 'tidewatch'] }],
      ['/tables', { ...players, ...OPENINGS.campaign, map, title: 'War', limit: 1500, historical: true }],
      [`/tables/${waiting}/entry`, { invitation, watch: 'a', name: 'Char' }],
      [`/tables/${waiting}/seat`, { invitation, name: 'Char' }],
      [`/tables/${waiting}/terrain`, { tag: 'a', edit: [{ from: null, to: piece }] }],
      [`/tables/${waiting}/links`, { seat: 1 }],
      [`/tables/${over}/rematch`, {}],
      [`/tables/${over}/record`, { replay: 'a' }],
      [`/tables/${over}/branches`, { ...players, step: 2 }],
      ['/positions', { ...players, game: 'skirmish', view }],
      ...Object.keys(files).map((id) => ['/hangar/items', { ...saving(id), id: `${id}-copy` }]),
      ['/hangar/sharing', { id: 'own-deck', shared: true }],
      ['/hangar/shared', { token }],
      ['/balance', { scenario, armies: [army, 'own-army'], games: 1, level: 'easy' }],
    ];
  });

  it('meets or refuses any body', async () => {
    const verdicts = new Set();
    await fuzz('bodies', 3 * routes.length, async (random, noting, n) => {
      const [path, sound] = routes[n % routes.length];
      const { value, changes } = mutated(random, sound);
      noting(`${path} ${changes}`);
      const body = JSON.stringify(value);
      verdicts.add(await send.request(owner, path, random() < 0.9 ? body : damaged(random, body)));
    });
    expect(verdicts.size).toBe(2);
  });

  it('opens or refuses any table', () => {
    const invent = inventorOf(newTableSchema);
    const { scenarios, armies } = catalogue;
    const named = { scenarios, armies, teams: armies, decks: cardStock.decks, hangar: new Map(Object.entries(files)) };
    const vocabulary = vocabularyOf(
      Object.fromEntries(Object.entries(named).map(([field, all]) => [field, [...all.keys()]])),
    );
    return fuzz('tables', 10, (random, noting) =>
      send.request(
        owner,
        '/tables',
        noting(JSON.stringify({ ...invent(random, vocabulary), seats: ['me', 'friend'] })),
      ),
    );
  });

  it('finds or refuses any address', () =>
    fuzz('addresses', 12, (random, noting) => {
      const name = anyOf(random, [
        '%00',
        'a%00b',
        '%ED%A0%80',
        '%',
        '__proto__',
        'constructor',
        '..%2F',
        'x'.repeat(4000),
      ]);
      const [path, body] = anyOf(random, [
        ['/scenarios/*'],
        ['/assets/*'],
        ['/tables/*/links'],
        ['/tables/*/entry', '{}'],
      ]);
      return send.request(owner, noting(path.replace('*', name)), body);
    }));

  it('takes or refuses any form as an upload', () => {
    const head = 'Content-Disposition: form-data; name="files"; filename="wedge.obj"\r\nContent-Type: text/plain';
    const form = `--edge\r\n${head}\r\n\r\nv 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n\r\n--edge--\r\n`;
    return fuzz('forms', 6, (random, noting) => {
      const body = noting(anyOf(random, [damaged, reworded])(random, form));
      return send.request(
        owner,
        anyOf(random, ['/assets', '/assets/scans']),
        body,
        'multipart/form-data; boundary=edge',
      );
    });
  });
});
