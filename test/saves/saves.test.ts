import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { diceFaults } from '#shared/engine/record';
import { checkAnyMatch } from '#shared/formats/any-match';
import { battleTableOf } from '#shared/protocol/campaign';
import { seededRandom } from '../../server/bots/luck';
import { hostedGame } from '../../server/games';
import { accepted } from '../support/battle';
import { imported } from '../support/battlescribe';
import { passive, play, Player } from '../support/player';
import { TestServer } from '../support/server';
import { walkover } from '../support/walkover';
import { COLLECTOR, DUELLIST, FRIEND, GENERAL, OWNER } from './keys';
import { kindOf } from './prompt-kind';

const CARD_GAMES = ['ms-war', 'gundam-war'];

const endTurns = (view) => (kindOf(view.prompt) === 'act' ? { type: 'end-turn' } : passive(view));

describe.each(readdirSync('test/saves').filter((name) => name.startsWith('version-')))('what %s stored', (version) => {
  const frozen = (name) => brotliDecompressSync(readFileSync(join('test/saves', version, `${name}.br`)));
  const server = new TestServer();
  const [owner, friend, collector, duellist, general] = [OWNER, FRIEND, COLLECTOR, DUELLIST, GENERAL].map((key) =>
    Object.assign(new Player(server), { key }),
  );
  beforeAll(async () => {
    writeFileSync(join(server.data, 'sortie.db'), frozen('sortie.db'));
    await server.start();
  });
  afterAll(() => server.dispose());

  it('opens at every kind of prompt, and plays to its end', async () => {
    const tables = (await owner.call('/tables')).filter(({ seats }) => seats.every(({ mine }) => mine));
    expect(tables.length).toBeGreaterThan(12);

    for (const { id, title } of tables) {
      const tab = await owner.join(id);
      expect(kindOf(tab.view.prompt)).toBe(title);
      await play([tab], endTurns);
      expect(tab.view.result, title).not.toBeNull();
    }
  });

  it('keeps its seats, chat, notes, open request and take-backs', async () => {
    const { id } = (await friend.call('/tables')).find(({ result }) => !result);
    const tab = await friend.join(id);

    expect(tab.table).toMatchObject({
      seats: [{ name: 'José' }, { name: 'シャア' }],
      notes: [{ text: 'Back on Friday' }],
    });
    expect(tab.chat[0].text).toBe('Good game');
    await tab.move({ type: 'agree' });
    expect([tab.view.sides[0].commandPoints, tab.takeBackNeeds]).toEqual([9, 'consent']);
  });

  it('keeps a hangar and its share link, and reads its export and its text list', async () => {
    const items = await collector.call('/hangar/items');
    const [design, army] = ['design', 'army'].map((wanted) => items.find(({ id }) => id === wanted));
    const [whole, list] = imported(String(frozen('hangar.json')), String(frozen('army.txt')));

    expect(await collector.call('/hangar/shared', { token: army.token })).toEqual(army.file);
    expect([whole.files, whole.problems]).toEqual([[design.file, army.file], []]);
    expect(list.files[0].units).toEqual(army.file.units);
  });

  it('starts the match that a lobby was waiting for', async () => {
    const { id } = (await collector.call('/tables')).find(({ ready }) => ready);
    const guest = new Player(server);
    await guest.sit(id, await collector.invitation(id));
    const tabs = [await collector.join(id), await guest.join(id)];

    for (const tab of tabs) tab.send('ready', { ready: true, revision: tabs[1].lobby.revision });

    expect((await tabs[0].until(({ view }) => view)).terms.forces[0].name).toBe('赤い彗星');
  });

  it('keeps a scenario with its model, reads its export, and plays it', async () => {
    const { file } = (await collector.call('/hangar/items')).find(({ id }) => id === 'scenario');
    const [read] = imported(String(frozen('scenario.json')));
    const { hash } = file.map.terrain.at(-1).model;
    const served = await fetch(`${server.url}/api/assets/${hash}`);

    expect([read.files, read.problems]).toEqual([[file], []]);
    expect(Buffer.from(await served.arrayBuffer())).toEqual(Buffer.from(read.assets.get(hash)));
    const { id } = await collector.call('/tables', { scenario: { hangar: 'scenario' }, seats: ['me', 'me'] });
    await play([await collector.join(id)], endTurns);
  });

  const tablesOf = async (game) => (await duellist.call('/tables')).filter((table) => table.game === game);

  it.each(CARD_GAMES)('opens %s at every kind of prompt, and plays to its end', async (game) => {
    const tables = (await tablesOf(game)).filter(({ result }) => !result);
    const [{ bots }, luck] = [hostedGame(game), seededRandom('saves')];
    const unevenly = (view) => bots.get(view.prompt.seat === 0 ? 'random' : 'greedy')(view, luck);
    expect(tables.length).toBeGreaterThan(12);

    for (const { id, title } of tables) {
      const tab = await duellist.join(id);
      expect(tab.view.prompt.kind).toBe(title);
      await play([tab], unevenly);
      expect(tab.view.result, title).not.toBeNull();
    }
  });

  it.each(CARD_GAMES)('keeps a card list, a deck and a finished match of %s, as their files do', async (game) => {
    const items = await duellist.call('/hangar/items');
    const { id } = (await tablesOf(game)).find(({ title }) => title === 'conceded');
    const ids = [`${game}-cards`, `${game}-deck`];
    const read = imported(...ids.map((each) => String(frozen(`${each}.json`))));

    expect(read.flatMap(({ files }) => files)).toEqual(
      ids.map((wanted) => items.find((item) => item.id === wanted).file),
    );
    expect(await duellist.call(`/tables/${id}/record`, {})).toEqual(
      accepted(checkAnyMatch(JSON.parse(frozen(`${game}-match.json`)))),
    );
  });

  const campaignAt = async (title) => (await general.call('/tables')).find((table) => table.title === title).id;

  it.each(['place', 'orders', 'base', 'join', 'game-type', 'battle', 'retreat'])(
    'opens a campaign at %s, and plays to its end',
    async (title) => {
      const [id, luck] = [await campaignAt(title), seededRandom('saves')];
      const tab = await general.join(id);
      expect(tab.view.prompt.kind).toBe(title);

      if (title === 'battle') {
        await play([await general.join(battleTableOf(id, 1))], endTurns);
        expect((await tab.until(({ view }) => view.battles[0])).how).toBe('table');
      }
      const { bots } = hostedGame('campaign');
      const unevenly = (view) => bots.get(view.prompt.seat === 0 ? 'greedy' : 'random')(view, luck);
      for (;;) {
        await play([tab], unevenly, ({ prompt }) => prompt.kind === 'battle');
        if (tab.view.result) break;
        const amendment = { type: 'result', report: walkover(tab.view, `${tab.promptId}`).report };
        expect(await tab.move({ type: 'amend', amendment })).toBeUndefined();
      }
    },
  );

  it('keeps a campaign’s map, its lobby and its record, as their files do', async () => {
    const [{ file }] = await general.call('/hangar/items');

    expect(imported(String(frozen('campaign-map.json')))[0].files).toEqual([file]);
    expect((await general.join(await campaignAt('lobby'))).lobby.map).toEqual(file);
    expect(await general.call(`/tables/${await campaignAt('conceded')}/record`, {})).toEqual(
      accepted(checkAnyMatch(JSON.parse(frozen('campaign-match.json')))),
    );
  });

  it('replays a finished match as its file does, and starts a new game from it', async () => {
    const { id } = (await friend.call('/tables')).find(({ result }) => result);
    const file = accepted(checkAnyMatch(JSON.parse(frozen('match.json'))));

    expect(await friend.call(`/tables/${id}/record`, {})).toEqual(file);
    expect(diceFaults(file)).toEqual([]);
    const branch = await friend.call(`/tables/${id}/branches`, { step: 30, seats: ['me', 'me'] });
    await play([await friend.join(branch.id)], endTurns);
  });
});
