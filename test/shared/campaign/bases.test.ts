import { describe, expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { catalogue } from '../../../server/content';
import { CROSSROADS, flownBy, MINE, NORTH, PORT, SOUTH, warOf, WRECKED } from '../../support/campaign-table';

const atBase = (units = ['gm'], settings = {}) =>
  warOf([{ Able: [NORTH, ...units] }, { Zulu: SOUTH }], settings).enter('Able');
const funds = (table, seat = 0) => table.side(seat).requisition;

describe('the services of a Base', () => {
  it('campaign.enter-base: one action opens every service, in any order and amount', () => {
    const table = atBase().buy('ball').rolling(1, 1).recruit().aid().buy('ball').rolling(2, 2).recruit().leave();

    expect([table.state.actionsLeft, funds(table), table.asked]).toEqual([2, 4, 'orders 0']);
    expect(table.team('Able').crews.map(({ unit }) => unit)).toEqual(table.team('Able').units.map(({ id }) => id));
    expect(() => table.aid()).toThrow('Give a Team an order');
  });

  it('campaign.enter-base: only at a Base of the side’s own, with an action left', () => {
    const table = warOf([{ Able: [3, 2], Baker: CROSSROADS, Charlie: MINE, Dog: NORTH }, { Zulu: SOUTH }]);

    for (const name of ['Able', 'Baker', 'Charlie']) expect(() => table.enter(name)).toThrow('not a Base of yours');
    expect(() => table.enter('Dog').move('Able', [3, 3])).toThrow('Use a service');
    table.leave().enter('Dog').leave().enter('Dog').leave();
    expect(() => table.enter('Dog')).toThrow('no action left');
  });

  it('campaign.repair: 1 Requisition makes one unit whole, criticals and all', () => {
    const table = atBase(['gm', 'gm']);
    const repair = (place) => table.send({ type: 'repair', unit: table.unit('Able', place).id });
    for (const unit of table.team('Able').units) Object.assign(unit, { damage: 4, wounds: { arm: 2 } });
    repair(0);

    expect(table.team('Able').units.map(({ damage, wounds }) => [damage, wounds])).toEqual([
      [0, {}],
      [4, { arm: 2 }],
    ]);
    expect(funds(table)).toBe(9);
    expect(() => repair(0)).toThrow('no such damaged unit');
    table.side(0).requisition = 0;
    expect(() => repair(1)).toThrow('takes 1 Requisition, and you have 0');
  });

  it('campaign.buy: 1 Requisition for each 50 points or part, weapons included, of the side’s own faction', () => {
    expect(['guncannon', 'gm', 'gm-command'].map((profile) => 10 - funds(atBase().buy(profile)))).toEqual([3, 4, 4]);
    expect(funds(atBase().buy('guncannon', { weapons: ['vulcan'] }))).toBe(6);
    expect(() => atBase().buy('zaku-ii')).toThrow('cannot buy that unit');
    expect(() => atBase().buy('core-fighter')).toThrow('cannot buy that unit');
    expect(() => atBase().buy('gm', { weapons: ['heat-hawk'] })).toThrow('heat-hawk');
    expect(() => atBase().buy('gm', { weapons: ['low-gun', 'beam-rifle', 'beam-spray'] })).toThrow('the limit is 2');
    expect(() => atBase().buy('gundam').buy('gundam')).toThrow('takes 6 Requisition, and you have 4');
    expect(() => atBase(['gm'], { limit: 339 }).buy('gm')).toThrow('worth 340 points');
  });

  it('campaign.buy: swarms are paid for', () => {
    const shop = () =>
      warOf([{ Able: NORTH }, { Zulu: SOUTH }])
        .endTurn()
        .enter('Zulu');

    expect([0, 1].map((swarms) => 10 - funds(shop().buy('elmeth', { swarms }), 1))).toEqual([5, 8]);
    expect(() => shop().buy('bit-swarm')).toThrow('cannot buy that unit');
    expect(() => shop().buy('zaku-ii', { swarms: 2 })).toThrow('room for 0 swarms');
  });

  it('campaign.buy: a design that no hangar would pass is not sold, though a Team has it in its file', () => {
    const { source: _, printedCost: __, ...gm } = catalogue.profiles.get('gm');
    const profiles = [
      { ...gm, id: 'fair' },
      { ...gm, id: 'foul', name: 'Foul', move: 30 },
    ];

    expect(atBase(['gm'], { profiles }).buy('fair').team('Able').units).toHaveLength(2);
    expect(() => atBase(['gm'], { profiles }).buy('foul')).toThrow('Foul');
  });

  it('campaign.aid: Health and Mind +3 for every pilot, free, up to 7 and once a turn', () => {
    const table = atBase([flownBy('gm', { health: -3, mind: 1 }), flownBy('gm', { health: 5, mind: 6 })]).aid();

    expect(table.team('Able').crews.map(({ pilot }) => [pilot.health, pilot.mind])).toEqual([
      [0, 4],
      [7, 7],
    ]);
    expect(funds(table)).toBe(10);
    expect(() => table.leave().enter('Able').aid()).toThrow('has had Aid');
    expect(table.leave().nextRound().enter('Able').aid().pilot('Able').health).toBe(3);
  });

  it('campaign.recruit: 2 Requisition for a pilot with rolled tracks and nothing else', () => {
    const table = atBase().rolling(2, 5).recruit();

    expect(table.pilot('Able', 1)).toEqual({ name: 'Able 2', health: 2, mind: 5, exp: 0, traits: [] });
    expect([table.crew('Able', 1).unit, funds(table)]).toEqual([null, 8]);
    table.side(0).requisition = 1;
    expect(() => table.recruit()).toThrow('takes 2 Requisition');
  });
});

describe('raising Teams', () => {
  const sevenAbroad = (historical) => {
    const teams = Object.fromEntries(range(7).map((place) => [`T${place}`, [place + 1, 3]]));
    const table = warOf([teams, { Zulu: SOUTH }]);
    table.state.terms.options.historical = historical;
    return table.raise(NORTH).buy('ball').rolling(3, 3).recruit().leave();
  };

  it('campaign.team-cap: a side raises an eighth Team, and a ninth only if the campaign is historical', () => {
    const table = sevenAbroad(false);

    expect([table.team('How Team').at, table.state.actionsLeft]).toEqual([NORTH, 2]);
    expect(() => table.raise(PORT)).toThrow('at most 8 Teams');
    expect(sevenAbroad(true).raise(PORT).asked).toBe('base 0');
  });

  it('needs a Base of the side’s own, with room and no enemy in it', () => {
    const table = warOf([{ Able: NORTH, Baker: NORTH }, { Zulu: PORT }]);

    expect(() => table.raise(NORTH)).toThrow('A Base holds');
    expect(() => table.raise(PORT)).toThrow('An enemy Team');
    expect(() => table.raise(CROSSROADS)).toThrow('not a Base of yours');
  });

  it('lets no purchase overfill the Base', () => {
    const table = warOf([{ Able: NORTH, A: [NORTH, 'ball'], B: [NORTH, 'ball'] }, { Zulu: SOUTH }]).enter('A');

    expect(() => table.buy('gm')).toThrow('A Base holds');
  });

  it('gives no second Aid, move or battle to those who change Team', () => {
    const table = warOf([{ Able: [NORTH, 'gm', 'gm'] }, { Zulu: [2, 2] }]).nextRound(1, 1);
    table.attack('Able', [2, 2]).pick().report(null).enter('Able').aid().leave().raise(NORTH);
    table.transfer(table.unit('Able'), 'Baker Team');

    expect(table.pilot('Baker Team').name).toBe('Able 1');
    expect(() => table.aid()).toThrow('has had Aid');
    expect(() => table.leave().move('Baker Team', [1, 1])).toThrow('no provisions');
    expect(() => table.attack('Baker Team', [2, 2])).toThrow('already fought');
  });

  it('transfers only within the Base and the limit, and keeps a Rare trait rare', () => {
    const dread = (name) => flownBy('ball', { name, rank: 2, traits: ['terrifying'] });
    const sides = [
      { Able: [NORTH, 'gm', dread('Yazan')], Baker: [NORTH, 'gm', dread('Bask')], Far: PORT },
      { Zulu: SOUTH },
    ];
    const table = warOf(sides, { limit: 340 }).enter('Able');

    expect(() => table.transfer(table.unit('Able'), 'Far')).toThrow('another Team at this Base');
    expect(() => table.transfer(table.unit('Able'), 'Baker')).toThrow('the limit is 340');
    expect(() => table.transfer(table.crew('Able', 1), 'Baker')).toThrow('Terrifying is Rare');
  });

  it('dissolves a Team that leaves with no unit, and sends its recruits nowhere else', () => {
    const table = warOf([{ Able: [4, 6] }, { Zulu: SOUTH }])
      .raise(NORTH)
      .rolling(3, 3)
      .recruit()
      .leave();

    expect([table.state.teams.length, table.team('Able').crews.length]).toEqual([2, 1]);
    expect(table.news.at(-1)).toBe('Baker 2 is discharged.');
  });
});

describe('capturing a Base', () => {
  const taken = (face) =>
    warOf([{ Able: [CROSSROADS, 'gm', 'gm'] }, { Zulu: SOUTH }])
      .rolling(face)
      .capture('Able', CROSSROADS);
  const spoils = (face) => {
    const table = taken(face);
    return [
      funds(table) - 10,
      table.side(0).warEffort - 10,
      ...table.team('Able').crews.map(({ pilot }) => pilot.mind - 4),
    ];
  };

  it('campaign.capture: an action from inside takes it, and it serves from the next turn', () => {
    const outside = warOf([{ Able: [4, 3] }, { Zulu: SOUTH }]);
    const table = taken(4);

    expect(() => outside.capture('Able', CROSSROADS)).toThrow('Move into');
    expect(() => outside.capture('Able', [4, 3])).toThrow('no Base');
    expect(outside.move('Able', CROSSROADS).state.owners[4]).toBeNull();
    expect([table.state.owners[4], table.state.actionsLeft]).toEqual([0, 2]);
    expect(() => table.enter('Able')).toThrow('no service in the turn');
    expect(() => table.raise(CROSSROADS)).toThrow('no service in the turn');
    expect(table.nextRound().enter('Able').asked).toBe('base 0');
  });

  it('campaign.capture: a side has its spoils once', () => {
    const table = taken(4).nextRound();
    table.state.owners[4] = 1;
    table.capture('Able', CROSSROADS);

    expect([table.state.owners[4], funds(table)]).toEqual([0, 18]);
  });

  it('campaign.capture-heavy: on a 1, Requisition +3, War Effort +3 and Mind -2', () => {
    expect(spoils(1)).toEqual([3, 3, -2, -2]);
  });

  it('campaign.capture-light: on 2 or 3, Requisition +5, War Effort +3 and Mind -1', () => {
    for (const face of [2, 3]) expect(spoils(face)).toEqual([5, 3, -1, -1]);
  });

  it('campaign.capture-none: on 4 or 5, Requisition +8, War Effort +4 and Mind +1', () => {
    for (const face of [4, 5]) expect(spoils(face)).toEqual([8, 4, 1, 1]);
  });

  it('campaign.capture-welcome: on a 6, Requisition +12, War Effort +5 and Mind +2', () => {
    expect(spoils(6)).toEqual([12, 5, 2, 2]);
  });

  const siege = () => warOf([{ Able: [5, 7] }, { Zulu: MINE }]).capture('Able', MINE);

  it('campaign.capture-defended: it is fought on the Base as its owner picks, and a winner moves in', () => {
    const table = siege();

    expect([table.asked, table.state.clash.at]).toEqual(['game-type 1', MINE]);
    table.pick().report(0).rolling(6).retreat('Zulu', [6, 8]);
    expect([table.team('Able').at, table.state.owners[3], funds(table), table.state.actionsLeft]).toEqual([
      MINE,
      0,
      22,
      2,
    ]);
    expect(() => table.move('Able', [4, 7])).toThrow('moves no further');
    expect(siege().pick().rolling(1).report(0, { Zulu: WRECKED }).state.owners[3]).toBe(0);
  });

  it('campaign.capture-defended: a draw or a defeat takes nothing', () => {
    for (const table of [siege().pick().report(null), siege().pick().report(1).retreat('Able', [5, 6])])
      expect([table.state.owners[3], table.team('Zulu').at, table.asked]).toEqual([1, MINE, 'orders 0']);
  });
});
