import { describe, expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { FACTION_COLOURS } from '#shared/formats/campaign-terms';
import {
  CampaignTable,
  campaignTerms,
  CROSSROADS,
  flownBy,
  MINE,
  NORTH,
  PORT,
  SOUTH,
  teamOf,
  testMap,
  warOf,
} from '../../support/campaign-table';
import { suit } from '../../support/scenario';

const teams = (faction, count = 4) => range(count).map((place) => teamOf(faction, `${faction} ${place + 1}`));
const usual = (federation = teams('federation'), settings = {}) =>
  campaignTerms([federation, teams('zeon')], { historical: false, ...settings });
const gryps = (sides = ['aeug', 'titans', 'axis']) =>
  campaignTerms(
    sides.map((faction) => teams(faction, 1)),
    { map: testMap({ war: 'gryps' }) },
  );

describe('agreeing a campaign', () => {
  it('campaign.factions: each war has its own sides, and a Team must be of its side', () => {
    expect(usual().sides.map(({ name }) => name)).toEqual(['Earth Federation', 'Zeon']);
    expect(gryps().sides.map(({ name }) => name)).toEqual(['AEUG', 'Titans', 'Axis']);
    expect(() => gryps(['aeug', 'titans'])).toThrow('has 3 sides, not 2');
    expect(() => usual(teams('zeon'))).toThrow('belongs to Zeon, not Earth Federation');
  });

  it('campaign.colours: every side of both wars has its colour', () => {
    const colours = [usual(), gryps()].map(({ sides }) => sides.map(({ faction }) => FACTION_COLOURS[faction]));

    expect(colours).toEqual([
      ['blue', 'red'],
      ['yellow', 'purple', 'red'],
    ]);
  });

  it('campaign.map: it is 8 by 8, and no Team steps off it', () => {
    const table = warOf([{ Able: [8, 1] }, { Zulu: SOUTH }]);

    expect(() => testMap({ tiles: Array(7).fill('pppppppp') })).toThrow('a map has 8 rows');
    expect(() => testMap({ tiles: Array(8).fill('ppppppppp') })).toThrow('a row is 8');
    expect(() => table.move('Able', [9, 1])).toThrow('not a command');
    expect(() => table.move('Able', [8, 0])).toThrow('not a command');
    expect(table.move('Able', [8, 2]).team('Able').at).toEqual([8, 2]);
  });

  it('campaign.map: a home-made map must give each side two Bases, and something to win', () => {
    const { bases } = testMap();
    const on = (changed) => () => usual(undefined, { map: testMap({ bases: changed }) });

    expect(on(bases.slice(1))).toThrow('Earth Federation has 1 Base');
    expect(on(bases.map((base) => ({ ...base, key: false })))).toThrow('No Base is a key Base');
    expect(on(bases.map((base, place) => ({ ...base, key: place === 0 })))).toThrow('starts with every key Base');
    expect(on([...bases, { name: 'Twin', at: PORT }])).toThrow('Twin shares tile 5, 1');
  });

  it('campaign.teams: four Teams within the limit, or any number if it is historical', () => {
    expect(() => usual(teams('federation', 3))).toThrow('has 3 Teams; it starts with 4');
    expect(() => usual(teams('federation', 5))).toThrow('has 5 Teams; it starts with 4');
    expect(() => usual(undefined, { limit: 169 })).toThrow('its limit is 169');
    expect(usual(teams('federation', 9), { historical: true }).sides[0].teams).toHaveLength(9);
  });

  it('turns away a Character who is in two Teams, and a pilot who is already lost', () => {
    const led = (pilot) => range(4).map((place) => teamOf('federation', `${place}`, [flownBy('gm', pilot)]));

    expect(() => usual(led({ name: 'Amuro', rank: 1 }))).toThrow('Amuro is in more than one Team');
    expect(() => usual(led({ mind: -4 }))).toThrow('cannot serve');
  });
});

describe('setting up', () => {
  it('campaign.place: the winner of Priority starts, and the sides take turns at their own Bases', () => {
    const table = new CampaignTable().rolling([4, 4], [2, 5]).setUp(usual());

    expect([table.asked, table.prompt.tiles]).toEqual(['place 1', [SOUTH, MINE]]);
    for (const tile of [NORTH, CROSSROADS, [3, 8]])
      expect(() => table.place('zeon 1', tile)).toThrow('at a Base in its own territory');
    expect(() => table.place('federation 1', NORTH)).toThrow('one of your Teams');
    expect(table.place('zeon 3', SOUTH).asked).toBe('place 0');
    table.place('federation 1', NORTH).place('zeon 1', SOUTH).place('federation 2', NORTH);
    expect(() => table.place('zeon 3', MINE)).toThrow('not yet on the map');
    expect(() => table.place('zeon 2', SOUTH)).toThrow('A Base holds two');
    table.place('zeon 2', MINE).place('federation 3', PORT).place('zeon 4', MINE);
    table.rolling(3, 3, 3, 3).place('federation 4', PORT);
    expect([table.asked, table.state.round]).toEqual(['orders 1', 1]);
  });

  it('campaign.place: once the Bases are full, a Team starts anywhere in its territory', () => {
    const table = new CampaignTable().rolling(6, 1).setUp(campaignTerms([teams('federation', 5), teams('zeon', 1)]));
    table.place('federation 1', NORTH).place('zeon 1', SOUTH).place('federation 2', NORTH);
    table.place('federation 3', PORT).place('federation 4', PORT);

    expect(() => table.place('federation 5', [3, 3])).toThrow('own territory');
    expect(table.quietly().place('federation 5', [3, 2]).asked).toBe('orders 0');
  });

  it('campaign.resources: both tracks start at 10, and no turn brings income', () => {
    const { sides } = warOf([{ Able: NORTH }, { Zulu: SOUTH }]).nextRound().state;

    expect(sides.flatMap(({ requisition, warEffort }) => [requisition, warEffort])).toEqual([10, 10, 10, 10]);
  });

  it.each([
    [false, [1, 6]],
    [true, [3, 5]],
  ])('rolls each pilot once (steady pilots: %s), who brings no EXP', (steadyPilots, [health, mind]) => {
    const green = teamOf('federation', 'Able', [suit('gm', [], { pilot: { exp: 9000 } })]);
    const terms = campaignTerms([[green], teams('zeon', 1)], { battle: { steadyPilots } });

    expect(new CampaignTable().rolling([6, 1], [1, 6]).setUp(terms).pilot('Able')).toMatchObject({
      health,
      mind,
      exp: 0,
    });
  });
});
