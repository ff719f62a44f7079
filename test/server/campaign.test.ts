import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { blankReport } from '#shared/campaign/battles/report';
import { REFEREE } from '#shared/engine/game';
import { MOST_DECISIONS } from '../../server/bots/bot-game';
import { atTheFirstBattle, order } from '../support/campaign-front';
import { greedy, play, Player } from '../support/player';
import { TestServer } from '../support/server';

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

function onDisk(sql) {
  const database = new Sqlite(join(server.data, 'sortie.db'));
  database.exec(sql);
  database.close();
}

const listed = async (player, id) => (await player.call('/tables')).find((table) => table.id === id);

/** Nobody need be at the campaign's table for this. */
const goesOn = (player, id) =>
  expect.poll(async () => (await listed(player, id)).waitingOn, { timeout: 60_000 }).not.toBe(REFEREE);

const pilotsIn = ({ teams, sides }) => [
  ...teams.flatMap(({ crews }) => crews),
  ...sides.flatMap(({ fallen }) => fallen),
];

const agree = async ([asker, other], amendment) => {
  await asker.move({ type: 'amend', amendment });
  await other.until(({ proposal }) => proposal);
  await other.move({ type: 'agree' });
};

it('counts a result once, though the server is killed between the battle’s end and its being applied', async () => {
  const { id, players, battle } = await atTheFirstBattle(server);
  const [ada] = players;
  const fighters = [await ada.join(battle), await players[1].join(battle)];
  // It holds open the moment between the two writes.
  onDisk(
    `create trigger hold before insert on journal when new.table_id = '${id}' begin select raise(fail, 'held'); end`,
  );
  await play(fighters, greedy);
  await expect.poll(() => server.errors, { timeout: 60_000 }).toContain('held');
  expect((await listed(ada, id)).waitingOn).toBe(REFEREE);

  await server.kill();
  onDisk('drop trigger hold');
  await server.start();
  await goesOn(ada, id);
  const applied = (await ada.join(id)).match;
  await server.kill();
  await server.start();
  await (await ada.join(battle)).catchUp();
  const later = await ada.join(id);
  await later.catchUp();

  expect(later.match).toEqual(applied);
  expect(applied.log.filter(({ type }) => type === 'result')).toHaveLength(1);
  expect(applied.view.battles).toMatchObject([{ number: 1, how: 'table', winners: fighters[0].view.result.winners }]);
  expect(pilotsIn(applied.view).map(({ record }) => record.battles)).toEqual([[1], [1], [1], [1]]);
  expect(pilotsIn(applied.view).some(({ pilot }) => pilot.exp > 0)).toBe(true);
});

it('has the computer fight a battle by agreement, with nobody there and through a restart', async () => {
  const { id, players, tabs, battle } = await atTheFirstBattle(server);
  expect(await listed(players[1], battle)).toMatchObject({ campaign: id, title: 'The Front: Battle 1, at tile 5, 4' });

  await agree(tabs, { type: 'bots' });
  await server.kill();
  await server.start();
  await goesOn(players[1], id);

  expect((await players[1].join(id)).view.battles).toMatchObject([{ how: 'bots' }]);
  expect((await players[1].join(battle)).table.seats).toMatchObject([{ computer: true }, { computer: true }]);
  expect(await listed(players[1], battle)).toBeUndefined();
});

it('closes the battle’s table when a result is typed in, and takes no result from a player alone', async () => {
  const { players, tabs, battle } = await atTheFirstBattle(server);
  const fighter = await players[0].join(battle);
  const report = { ...blankReport(tabs[0].view), winner: 0 };

  expect(await tabs[0].refusalOf('decide', { promptId: tabs[0].promptId, command: { type: 'report', report } })).toBe(
    'It is not your decision.',
  );
  await agree(tabs, { type: 'result', report });
  await fighter.until(({ view }) => view.result);

  expect(tabs[1].view.battles).toMatchObject([{ how: 'typed', winners: [0] }]);
});

it('tells whoever is at the battle of a request at the campaign’s table, for as long as it waits', async () => {
  const { players, tabs, battle } = await atTheFirstBattle(server);
  const [asker, asked] = await Promise.all(players.map((player) => player.join(battle)));

  await tabs[0].move({ type: 'amend', amendment: { type: 'bots' } });
  await asked.until(({ table }) => table.notes.length > 0);
  await asker.catchUp();

  expect(asked.table.notes).toMatchObject([{ text: expect.stringContaining('at the campaign’s table') }]);
  expect(asker.table.notes).toEqual([]);
  await tabs[0].move({ type: 'decline' });
  await asked.until(({ table }) => table.notes.length === 0);
});

it('opens a battle to the campaign’s spectators alone, and keeps its seats and its one result', async () => {
  const { id, players, tabs, battle } = await atTheFirstBattle(server);
  const [[ada, bo], kai] = [players, new Player(server, 'Kai')];

  await expect(kai.join(battle)).rejects.toThrow('403');
  expect((await kai.join(battle, { watch: (await ada.links(id)).watch })).table.campaign).toBe(id);
  await expect(ada.call(`/tables/${battle}/links`, { seat: 1 })).rejects.toThrow('follow its campaign');
  await (await bo.join(battle)).move({ type: 'concede' });
  await tabs[0].until(({ view }) => view.battles.length > 0);
  await expect(ada.call(`/tables/${battle}/rematch`, {})).rejects.toThrow('fought once');
  expect(tabs[0].view.battles[0].winners).toEqual([0]);
});

it('gives a battle’s seat to whoever takes over the side', async () => {
  const { id, players, battle } = await atTheFirstBattle(server);
  const [[ada, bo], cy] = [players, new Player(server, 'Cy')];

  await ada.call(`/tables/${id}/links`, { seat: 1 });
  await cy.sit(id, await ada.invitation(id));

  await expect.poll(() => listed(cy, battle), { timeout: 60_000 }).toBeDefined();
  await expect(bo.join(battle)).rejects.toThrow('403');
});

it('lets each player pick their own Teams in the lobby, and the computer take its turns', async () => {
  const [ada, bo] = [new Player(server, 'Ada'), new Player(server, 'Bo')];
  const { id } = await ada.call('/tables', {
    game: 'campaign',
    map: 'solar-gryps',
    seats: ['me', 'friend', 'computer'],
    lobby: true,
  });
  await bo.sit(id, await ada.invitation(id));
  const tabs = [await ada.join(id), await bo.join(id)];
  const pick = async (seat, teams) => (await tabs[1].ask('pick-teams', { seat, teams }, 'lobby')).reason;
  const four = (first) => [first, 'titans-starter', 'titans-starter', 'titans-starter'];

  expect(await pick(0, four('titans-colossus'))).toMatch(/not yours/);
  expect(await pick(1, four('zeon-scouts'))).toMatch(/belongs to Zeon, not Titans/);
  expect(await pick(1, ['titans-starter'])).toMatch(/has 1 Team; it starts with 4/);
  expect(await pick(1, four('titans-colossus'))).toBeUndefined();
  for (const tab of tabs) tab.send('ready', { ready: true, revision: 1 });
  await Promise.all(tabs.map((tab) => tab.until(({ view }) => view)));
  const isHumans = ({ view }) => view.prompt.seat !== 2;
  while ((await tabs[0].until(isHumans)) && tabs[0].view.round === 0) {
    await tabs[1].until(({ promptId }) => promptId >= tabs[0].promptId);
    const { teams, tiles } = tabs[0].view.prompt;
    await order(tabs, { type: 'place', team: teams[0], to: tiles[0] });
  }

  expect(tabs[0].view.teams.filter(({ at }) => at)).toHaveLength(12);
  expect(tabs[0].view.terms.sides[1].teams[0].name).toMatch(/Colossus/);
});

const makeLong = (id) =>
  onDisk(`update snapshots set saved = json_set(saved, '$.promptId', ${MOST_DECISIONS}) where table_id = '${id}'`);

it('draws a battle that has run too long, once only the computer is fighting it', async () => {
  const { id, players, battle } = await atTheFirstBattle(server);
  await server.kill();
  makeLong(battle);
  await server.start();
  const [fighter, ...tabs] = [await players[0].join(battle), await players[0].join(id), await players[1].join(id)];
  await fighter.catchUp();
  expect(fighter.view.result).toBeNull();

  await agree(tabs, { type: 'bots' });
  await fighter.until(({ promptId }) => promptId > MOST_DECISIONS);

  expect(fighter.view.result).toMatchObject({ winners: [] });
  expect(await tabs[0].until(({ view }) => view.battles[0])).toMatchObject({ how: 'bots', winners: [] });
});

it('draws a war between computers that has run too long', async () => {
  const ada = new Player(server, 'Ada');
  const { id } = await ada.call('/tables', { game: 'campaign', seats: ['computer', 'computer'] });
  makeLong(id);

  const tab = await ada.join(id);
  await tab.until(({ promptId }) => promptId > MOST_DECISIONS);

  expect(tab.view.result).toMatchObject({ winners: [] });
});

it('drops a request that nobody is left to answer, when a battle goes to the computer', async () => {
  const { players, tabs, battle } = await atTheFirstBattle(server);
  const fighter = await players[0].join(battle);
  await fighter.move({ type: 'draw' });
  const { promptId, proposal } = fighter;

  await agree(tabs, { type: 'bots' });
  await fighter.until((tab) => tab.promptId > promptId + 1);

  expect(proposal.waitingFor).toEqual([1]);
  expect(fighter.proposal).toBeNull();
});
