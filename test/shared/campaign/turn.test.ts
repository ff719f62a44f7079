import { describe, expect, it } from 'vitest';
import { CROSSROADS, flownBy, MINE, NORTH, PORT, SOUTH, warOf, WRECKED } from '../../support/campaign-table';

const purposes = ({ events }) => events.flatMap(({ purpose }) => purpose ?? []);

/** Two GMs, each with 2 damage, whose side's turn opens with these dice. */
function befallen(...dice) {
  const table = warOf([{ Able: [[6, 3], 'gm', 'gm'] }, { Zulu: SOUTH }]);
  for (const unit of table.team('Able').units) unit.damage = 2;
  return table.nextRound(dice);
}

const lot = (table) => ({
  warEffort: table.side(0).warEffort,
  damage: table.team('Able').units.map(({ damage }) => damage),
  health: table.team('Able').crews.map(({ pilot }) => pilot.health),
  mind: table.team('Able').crews.map(({ pilot }) => pilot.mind),
});

const changedBy = ({ warEffort = 0, damage = 0, health = 0, mind = 0 }) => ({
  warEffort: 10 + warEffort,
  damage: Array(2).fill(2 + damage),
  health: Array(2).fill(4 + health),
  mind: Array(2).fill(4 + mind),
});

describe('a turn', () => {
  it('campaign.turn: Exhaustion, then an event for each Team, then three actions between them', () => {
    const table = warOf([{ Able: [6, 3], Baker: [1, 3] }, { Zulu: SOUTH }]);
    table.side(0).warEffort = 0;
    table.nextRound([1, 1], [1, 1], [3, 3]);

    expect(purposes(table)).toEqual([
      'Exhaustion for Able 1',
      'Exhaustion for Baker 2',
      'Event for Able',
      'Event for Baker',
    ]);
    table.move('Able', [7, 3]).move('Baker', [1, 2]).move('Able', [8, 3]);
    expect(() => table.move('Baker', [1, 1])).toThrow('no action left');
    expect([table.endTurn().asked, table.state.actionsLeft, table.state.round]).toEqual(['orders 1', 3, 2]);
  });

  it('campaign.turn: nobody wins at the start of their first turn', () => {
    const table = warOf([{ Able: [6, 3] }, { Zulu: SOUTH }]);
    table.state.owners = [1, 0, 1, 1, 1];

    expect(table.endTurn().state.result).toBeNull();
    expect(table.endTurn().endTurn().state.result.winners).toEqual([1]);
  });

  it('campaign.diplomacy: the sides may strike a deal in a turn, but no truce stops an attack', () => {
    const table = warOf([{ Able: [6, 3] }, { Zulu: [6, 4] }]);
    table.amend({ type: 'tracks', seat: 0, requisition: 15, warEffort: 10 });

    expect([table.side(0).requisition, table.state.actionsLeft, table.asked]).toEqual([15, 3, 'orders 0']);
    expect(() => table.amend({ type: 'tracks', seat: 2, requisition: 1, warEffort: 1 })).toThrow('no such side');
    expect(() => table.amend({ type: 'truce' })).toThrow('cannot be made');
    expect(table.attack('Able', [6, 4]).asked).toBe('game-type 0');
  });

  it('campaign.exhaustion: at War Effort 0, a pilot who does not roll under 5 + Mind goes, and the unit stays', () => {
    const crew = [2, 2, -2, -2].map((mind) => flownBy('gm', { mind }));
    const table = warOf([{ Able: [NORTH, ...crew] }, { Zulu: SOUTH }]);
    table.side(0).warEffort = 1;
    table.nextRound(3).side(0).warEffort = 0;
    table.nextRound([3, 3], [3, 4], [1, 1], [1, 2], 3);

    expect(table.team('Able').crews.map(({ pilot }) => pilot.name)).toEqual(['Able 1', 'Able 3']);
    expect([table.team('Able').units.length, table.side(0).fallen.length]).toEqual([4, 2]);
  });

  it('campaign.empty-team: a Team with no pilot is removed, and rolls no event', () => {
    const table = warOf([{ Able: NORTH, Baker: PORT }, { Zulu: SOUTH }]);
    table.side(0).warEffort = 0;

    expect(table.nextRound([6, 6], [1, 1], 3).state.teams.map(({ name }) => name)).toEqual(['Baker', 'Zulu']);
  });

  it('campaign.empty-team: a Team with no unit is removed, and its pilots go to the nearest', () => {
    const table = warOf([{ Able: [6, 4] }, { Zulu: [6, 5], Far: [1, 8], Near: [7, 7] }]);
    table.attack('Able', [6, 5]).pick().report(0, { Zulu: WRECKED });

    expect(table.team('Zulu')).toBeUndefined();
    expect(table.crew('Near', 1)).toMatchObject({ pilot: { name: 'Anton 1' }, unit: null });
  });
});

describe('events', () => {
  it('campaign.event: each Team rolls; 2 to 5 is nothing, and an event touches only its own Team', () => {
    for (const face of [2, 3, 4, 5]) expect(lot(befallen(face))).toEqual(changedBy({}));
    const table = warOf([{ Able: NORTH, Baker: PORT }, { Zulu: SOUTH }]).nextRound([1, 5], [6, 3]);

    expect(purposes(table)).toEqual(['Event for Able', 'Poor Fortune', 'Event for Baker', 'Good Fortune']);
    expect(['Able', 'Baker', 'Zulu'].map((name) => table.pilot(name).mind)).toEqual([2, 6, 4]);
  });

  it('campaign.event: it destroys no unit and takes no track below 0, but can lose a pilot', () => {
    const pilots = [{ health: -2 }, { mind: -2 }, { health: -1, mind: -1 }].map((pilot) => flownBy('type-61', pilot));
    const table = warOf([{ Able: [NORTH, ...pilots] }, { Zulu: SOUTH }]);
    table.side(0).warEffort = 1;

    expect(lot(table.nextRound(1, 6))).toEqual({ warEffort: 0, damage: [1, 1, 1], health: [-3], mind: [-3] });
  });

  it('campaign.event-provisions: the Team cannot move until its next turn', () => {
    const table = befallen(1, 1);

    expect(lot(table)).toEqual(changedBy({}));
    expect(() => table.move('Able', [7, 3])).toThrow('no provisions');
    expect(table.nextRound().move('Able', [7, 3]).team('Able').at).toEqual([7, 3]);
  });

  it('campaign.event-mechanical: 1 damage, War Effort -1 and Mind -1', () => {
    for (const face of [2, 3])
      expect(lot(befallen(1, face))).toEqual(changedBy({ damage: 1, warEffort: -1, mind: -1 }));
  });

  it('campaign.event-sickness: War Effort -1, Mind -1 and Health -2', () => {
    expect(lot(befallen(1, 4))).toEqual(changedBy({ warEffort: -1, mind: -1, health: -2 }));
  });

  it('campaign.event-trauma: War Effort -2 and Mind -2', () => {
    expect(lot(befallen(1, 5))).toEqual(changedBy({ warEffort: -2, mind: -2 }));
  });

  it('campaign.event-surprise-attack: 2 damage, War Effort -3, Mind -2 and Health -2', () => {
    expect(lot(befallen(1, 6))).toEqual(changedBy({ damage: 2, warEffort: -3, mind: -2, health: -2 }));
  });

  it('campaign.event-intel: one move is free, that turn only, with War Effort +1 and Mind +1', () => {
    for (const face of [1, 2]) expect(lot(befallen(6, face))).toEqual(changedBy({ warEffort: 1, mind: 1 }));
    const table = befallen(6, 1);

    expect(table.move('Able', [7, 3]).state.actionsLeft).toBe(3);
    expect(table.move('Able', [8, 3]).state.actionsLeft).toBe(2);
    expect(befallen(6, 1).nextRound().move('Able', [7, 3]).state.actionsLeft).toBe(2);
  });

  it('campaign.event-rest: War Effort +1, Mind +2 and Health +2', () => {
    for (const face of [3, 4]) expect(lot(befallen(6, face))).toEqual(changedBy({ warEffort: 1, mind: 2, health: 2 }));
  });

  it('campaign.event-parts: up to 2 repaired, War Effort +2 and Mind +1', () => {
    for (const face of [5, 6]) expect(lot(befallen(6, face))).toEqual(changedBy({ damage: -2, warEffort: 2, mind: 1 }));
    expect(lot(befallen(1, 2).nextRound(6, 5)).damage).toEqual([1, 1]);
    expect(lot(befallen(6, 5).nextRound(6, 5)).damage).toEqual([0, 0]);
  });
});

describe('the end of the war', () => {
  const conquest = (Zulu) =>
    warOf([{ Able: CROSSROADS, Baker: SOUTH }, { Zulu }])
      .rolling(4)
      .capture('Able', CROSSROADS)
      .rolling(4)
      .capture('Baker', SOUTH)
      .endTurn();

  it('campaign.win: a side that holds every key Base as its turn starts has won, before any die', () => {
    const table = conquest(MINE);

    expect(table.state.result).toBeNull();
    table.send({ type: 'end-turn' });
    expect([table.state.result.winners, table.prompt, table.events.at(-1).type]).toEqual([[0], null, 'ended']);
  });

  it('campaign.win: the enemy has a turn in which to take one back', () => {
    const table = conquest([2, 2]).move('Zulu', NORTH).rolling(4).capture('Zulu', NORTH).endTurn();

    expect([table.state.result, table.asked]).toEqual([null, 'orders 0']);
  });

  it('campaign.win: a side is out once it has no Team and no Base', () => {
    const table = warOf([{ Able: [6, 4], Baker: SOUTH, Charlie: MINE }, { Zulu: [6, 5] }]);
    table.attack('Able', [6, 5]).pick().report(0, { Zulu: WRECKED }).rolling(4).capture('Baker', SOUTH);

    expect([table.state.result, table.side(1).fallen[0].fate]).toEqual([null, 'is taken prisoner']);
    expect(table.rolling(4).capture('Charlie', MINE).state.result.winners).toEqual([0]);
  });

  it('is a draw once every side has let a turn go by with the map empty', () => {
    const table = warOf([{ Able: [6, 4] }, { Zulu: [6, 5] }]);
    table.attack('Able', [6, 5]).pick().report(null, { Able: WRECKED, Zulu: WRECKED }).endTurn().endTurn();

    expect(table.state.result).toBeNull();
    expect(table.endTurn().state.result).toMatchObject({ winners: [], stalemate: true });
  });
});
