import { describe, expect, it } from 'vitest';
import { legalOrders } from '#shared/campaign/orders/orders';
import { CROSSROADS, NORTH, SOUTH, warOf } from '../../support/campaign-table';

const against = (teams, Zulu = SOUTH) => warOf([teams, { Zulu }]);
const tanks = (tile) => [tile, 'type-61'];

describe('moving on the map', () => {
  it('campaign.move: one tile in any of eight directions, for one action', () => {
    const table = against({ Able: [6, 3] });

    expect(legalOrders(table.state).filter(({ type }) => type === 'move')).toHaveLength(8);
    expect(() => table.move('Able', [6, 5])).toThrow('neighbouring tile');
    expect(() => table.move('Able', [6, 3])).toThrow('neighbouring tile');
    expect(() => table.move('Zulu', [2, 7])).toThrow('no such Team');
    table.move('Able', [7, 4]);
    expect([table.team('Able').at, table.state.actionsLeft]).toEqual([[7, 4], 2]);
  });

  it('campaign.stacking: a tile holds one Team of suits, or three others', () => {
    const table = against({
      Able: [6, 3],
      Baker: [7, 3],
      A: tanks([6, 4]),
      B: tanks([6, 4]),
      C: tanks([7, 4]),
      D: tanks([7, 5]),
    });

    expect(() => table.move('Baker', [6, 3])).toThrow('one Team of suits');
    expect(() => table.move('Baker', [7, 4])).toThrow('one Team of suits');
    expect(() => table.move('C', [6, 3])).toThrow('one Team of suits');
    table.move('C', [6, 4]);
    expect(() => table.move('D', [6, 4])).toThrow('three other Teams');
  });

  it.each([
    ['two of suits', ['gm'], 'gm'],
    ['four others', ['type-61', 'type-61', 'type-61'], 'type-61'],
    ['one and two', ['type-61', 'type-61'], 'gm'],
  ])('campaign.stacking: a Base holds %s, and no more', (_, garrison, last) => {
    const inside = Object.fromEntries(garrison.map((profile, place) => [`In ${place}`, [CROSSROADS, profile]]));
    const table = against({ ...inside, Last: [[4, 3], last], Late: tanks([3, 3]) }).move('Last', CROSSROADS);

    expect(() => table.move('Late', CROSSROADS)).toThrow('A Base holds');
  });

  it('campaign.enemy-tiles: a Team stops next to an enemy until its next turn, and never enters its tile', () => {
    const table = against({ Able: [6, 3] }, [6, 5]).move('Able', [6, 4]);

    expect(() => table.move('Able', [6, 3])).toThrow('moves no further');
    table.nextRound();
    expect(() => table.move('Able', [6, 5])).toThrow('An enemy Team holds');
    expect(() => table.move('Able', [6, 6])).toThrow('neighbouring tile');
    expect(table.move('Able', [6, 3]).move('Able', [6, 2]).team('Able').at).toEqual([6, 2]);
  });

  it('campaign.pass-friends: crossing a full tile takes all three actions, and must end where there is room', () => {
    const column = (Zulu = SOUTH) => against({ Able: [6, 2], Baker: [7, 3], Charlie: [8, 3] }, Zulu);
    const table = column().move('Able', [8, 4]);

    expect([table.events[0].tiles, table.state.actionsLeft]).toEqual([
      [
        [6, 2],
        [7, 3],
        [8, 4],
      ],
      0,
    ]);
    expect(() => column().move('Able', [8, 3])).toThrow('one Team of suits');
    expect(() => column().move('Charlie', [8, 2]).move('Able', [8, 4])).toThrow('takes 3 actions, and you have 2');
    expect(() => column([6, 4]).move('Able', [8, 4])).toThrow('no enemy is next to');
  });

  it('campaign.no-infighting: a side attacks neither its own Teams nor its own Bases', () => {
    const table = against({ Able: [2, 2], Baker: NORTH });

    expect(() => table.attack('Able', NORTH)).toThrow('its own side');
    expect(() => table.capture('Able', NORTH)).toThrow('already yours');
    expect(() => table.capture('Baker', NORTH)).toThrow('already yours');
  });
});
