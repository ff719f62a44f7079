import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { replayOf } from '#shared/engine/replay';
import { writeMatch } from '#shared/formats/write-match';
import { checkAnyMatch } from '#shared/formats/any-match';
import { lossesIn } from '#shared/skirmish/review/report';
import { fullTable, passive, play, Player } from '../support/player';
import { TestServer } from '../support/server';

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

const NAMES = ['Amuro', 'Char', 'Sayla', 'Lalah', 'Kai', 'Ramba'];
const inRound = (wanted) => (view) => view.round === wanted;
const standings = (tab) => tab.view.sides.map(({ standing }) => standing);
const turnsOf = (tab, round) =>
  tab.log.flatMap((event) => (event.type === 'turn' && event.round === round ? event.seat : []));

async function level(tabs) {
  for (const tab of tabs) await tab.catchUp();
}

async function twoAgainstTwo() {
  const table = await fullTable(server, NAMES.slice(0, 4), { scenario: 'two-fronts', teams: [1, 2, 2, 1] });
  await play(table.tabs, passive, inRound(1));
  return table;
}

describe('four seats', () => {
  it('take turns in the teams that the table picked', async () => {
    const { tabs } = await twoAgainstTwo();
    await play(tabs, passive, inRound(2));

    const teams = tabs[0].view.terms.forces.map(({ team }) => team);
    expect(teams).toEqual([0, 1, 1, 0]);
    expect(
      turnsOf(tabs[0], 1)
        .map((seat) => teams[seat])
        .join(''),
    ).toMatch(/^(0101|1010)$/);
  });

  it('grant a request only once everyone has agreed', async () => {
    const { tabs } = await twoAgainstTwo();
    await tabs[0].move({ type: 'draw' });
    for (const [seat, left] of [
      [2, [1, 3]],
      [3, [1]],
    ]) {
      await level(tabs);
      await tabs[seat].move({ type: 'agree' });
      expect(tabs[seat].proposal.waitingFor).toEqual(left);
    }
    await level(tabs);
    await tabs[1].move({ type: 'agree' });
    expect(tabs[1].view.result.winners).toEqual([]);
  });

  it('play on when one concedes, and end when a whole team has', async () => {
    const { id, tabs, players } = await twoAgainstTwo();
    await tabs[1].move({ type: 'concede' });
    await level(tabs);
    await play(tabs, passive, inRound(3));
    expect(standings(tabs[0])).toEqual(['playing', 'conceded', 'playing', 'playing']);
    expect(turnsOf(tabs[0], 2).toSorted()).toEqual([0, 2, 3]);

    await tabs[2].move({ type: 'concede' });

    expect(tabs[2].view.result.winners).toEqual([0, 3]);
    expect(await players[1].call('/tables')).toMatchObject([{ id, result: { winners: [0, 3] } }]);
    const file = writeMatch(await players[1].call(`/tables/${id}/record`, {}));
    const losses = lossesIn(replayOf(checkAnyMatch(JSON.parse(file))));
    expect(losses).toMatchObject(
      tabs[0].view.terms.forces[1].units.map((unit) => ({ unit, conceded: true, agreed: false })),
    );
  });

  it('wait for no answer from a player who has conceded, and take no request from them', async () => {
    const { tabs } = await twoAgainstTwo();
    await tabs[1].move({ type: 'concede' });
    await level(tabs);

    expect(await tabs[1].move({ type: 'draw' })).toMatch(/You have conceded/);
    await tabs[0].move({ type: 'draw' });
    expect(tabs[0].proposal.waitingFor).toEqual([2, 3]);
  });

  it('wait for no answer from a player who has been beaten, who may still ask', async () => {
    const { tabs } = await twoAgainstTwo();
    const units = tabs[0].view.terms.forces[3].units;
    await play(tabs, passive, ({ prompt }) => prompt.kind === 'act');
    await tabs[0].move({
      type: 'amend',
      amendment: units.map((unit) => ({ type: 'remove', unit, status: 'destroyed' })),
    });
    for (const tab of tabs.slice(1)) {
      await level(tabs);
      await tab.move({ type: 'agree' });
    }
    await level(tabs);
    await play(tabs, passive, inRound(2));
    expect(standings(tabs[0])[3]).toBe('out');

    await tabs[0].move({ type: 'draw' });
    expect(tabs[0].proposal.waitingFor).toEqual([1, 2]);
    await tabs[0].move({ type: 'decline' });
    await level(tabs);
    await tabs[3].move({ type: 'draw' });
    expect(tabs[3].proposal.waitingFor).toEqual([0, 1, 2]);
  });

  it('on one screen, concede one at a time', async () => {
    const player = new Player(server);
    const request = { scenario: 'two-fronts', teams: [null, null, null, null], seats: ['me', 'me', 'me', 'me'] };
    const tab = await player.join((await player.call('/tables', request)).id);
    await play([tab], passive, inRound(1));
    const { turnOrder } = tab.view;

    for (const _ of turnOrder.slice(1)) expect(await tab.move({ type: 'concede' })).toBeUndefined();

    expect(tab.view.result.winners).toEqual(turnOrder.slice(-1));
  });
});

describe('six seats', () => {
  it('are filled by five invitations, and each takes a turn', async () => {
    const { tabs } = await fullTable(server, NAMES, { scenario: 'battle-royale' });
    await play(tabs, passive, inRound(2));

    expect(tabs.map(({ table }) => table.seats.find(({ mine }) => mine).name)).toEqual(NAMES);
    expect(new Set(tabs[0].table.seats.map(({ side }) => side)).size).toBe(6);
    expect(turnsOf(tabs[5], 1).toSorted()).toEqual([0, 1, 2, 3, 4, 5]);
  });
});

it.each([
  [[1, 1, 1, 1], /^400: .*team/],
  [[1, 2], '400: Give a team, or none, for each of the 4 sides.'],
  [[1, 2, 1, 7], /^400: teams\[3\]/],
])('refuses the teams %j', (teams, cause) =>
  expect(fullTable(server, NAMES.slice(0, 4), { scenario: 'two-fronts', teams })).rejects.toThrow(cause),
);
