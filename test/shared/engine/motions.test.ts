import { describe, expect, it } from 'vitest';
import { diceStream } from '#shared/engine/dice';
import { voidedIn } from '#shared/engine/events';
import { MOST_TAKEN_BACK } from '#shared/engine/past';
import { refuse } from '#shared/engine/refusal';
import { TestMatch } from '../../support/match';

/** A game that is not Skirmish: add to a total, roll onto it, peek at a hidden card, or pass the turn. */
const tally = {
  advance(state, command, { dice }) {
    if (command === 'pass')
      return { state: { ...state, seat: (state.seat + 1) % state.seats }, events: [{ type: 'passed' }] };
    if (command === 'peek') return { state: { ...state, seen: true }, events: [], reveals: true };
    const faces = command === 'roll' ? dice.roll(3) : [];
    return { state: { ...state, total: state.total + (faces[0] ?? 1) }, events: [{ type: command, faces }] };
  },
  prompt: ({ seat }) => ({ kind: 'play', seat }),
  view: ({ seat, total }) => ({ total, prompt: { kind: 'play', seat }, result: null }),
  amend: (state, total) =>
    total < 0
      ? refuse('Too low.')
      : { details: [`Total ${total}.`], make: () => ({ state: { ...state, total }, events: [] }) },
  reshuffle: (state) => ({ state: { ...state, shuffles: state.shuffles + 1 }, events: [{ type: 'shuffled' }] }),
};

const start = (players = ['Amuro', 'Char']) =>
  TestMatch.at({ seat: 0, seats: players.length, total: 0, shuffles: 0 }, players, tally);
const typesIn = (events) => events.map(({ type }) => type);
const ROLL = { type: 'roll', dice: 2, purpose: 'wind' };

describe('a take-back', () => {
  it('is free, decision by decision, and stays in the log', () => {
    const table = start().decide('add').decide('add').decide('pass');

    expect([1, 2, 3].map(() => table.move(0, 'take-back').view.total)).toEqual([2, 1, 0]);
    expect(table.log.filter(({ type }) => type === 'taken-back').map(({ consented }) => consented)).toEqual([
      false,
      false,
      false,
    ]);
    expect([...voidedIn(table.log)].toSorted()).toEqual([0, 1, 2]);
    expect(() => table.move(0, 'take-back')).toThrow('nothing to take back');
  });

  it.each([
    ['a roll', (table) => table.decide('roll')],
    ['a reveal', (table) => table.decide('peek')],
    ['another player’s decision', (table) => table.decide('pass').decide('add')],
    ['a decision that the other took back', (table) => table.decide('pass').decide('add').move(1, 'take-back')],
    ['loose dice', (table) => table.move(0, ROLL).move(1, 'agree')],
    ['a roll that was itself taken back', (table) => table.decide('roll').move(0, 'take-back').move(1, 'agree')],
    ['an amendment', (table) => table.move(0, { type: 'amend', amendment: 9 }).move(1, 'agree')],
  ])('needs consent after %s', (_, act) => {
    const table = act(start().decide('add'));
    const { state } = table.match;

    expect(table.takeBackNeeds(0)).toBe('consent');
    expect(table.move(0, 'take-back').match.state).toBe(state);
    expect(table.waitingOn).toBe(1);
  });

  it('leaves loose dice standing', () => {
    const table = start().decide('add').move(0, ROLL).move(1, 'agree').move(0, 'take-back').move(1, 'agree');

    expect([...voidedIn(table.log)]).toEqual([0]);
  });

  it('never rewinds the dice', () => {
    const table = start().decide('roll').move(0, 'take-back').move(1, 'agree');
    expect(table.view.total).toBe(0);

    expect(table.decide('roll').events[0].faces).toEqual(diceStream('seed', 3).roll(3));
    expect(typesIn(table.log)).toEqual(['roll', 'petitioned', 'answered', 'taken-back', 'roll']);
    expect([...voidedIn(table.log)]).toEqual([0]);
  });

  it('undoes with my decision all that the others decided after it', () => {
    const table = start().decide('add').decide('pass').decide('add').decide('add');

    table.move(0, 'take-back').move(1, 'agree');

    expect(table.match.state).toMatchObject({ seat: 0, total: 1 });
    expect(table.events.at(-1)).toMatchObject({ decisions: 3, consented: true });
  });

  it('has the game reshuffle after a reveal, and only then', () => {
    const table = start().decide('peek').decide('roll');

    expect(typesIn(table.move(0, 'take-back').move(1, 'agree').events)).not.toContain('shuffled');
    expect(table.move(0, 'take-back').move(1, 'agree').match.state).toMatchObject({ shuffles: 1 });
    expect(table.match.state.seen).toBeUndefined();
  });

  it('reshuffles again when it goes further back, as that would restore the order that was seen', () => {
    const table = start().decide('roll').decide('peek').move(0, 'take-back').move(1, 'agree');

    expect(typesIn(table.move(0, 'take-back').move(1, 'agree').events)).toContain('shuffled');
    expect(table.match.state).toMatchObject({ total: 0, shuffles: 1 });
  });

  it.each([[['Amuro', 'computer']], [['Amuro', 'Amuro']]])('needs no asking at a table of %s', (players) => {
    const table = start(players).decide('roll');

    expect(table.takeBackNeeds(0)).toBe('nothing');
    expect(table.move(0, 'take-back').view.total).toBe(0);
  });

  it('counts once when it is sent twice', () => {
    const table = start().decide('add').decide('add').move(0, 'take-back', 2);

    expect(() => table.move(0, 'take-back', 2)).toThrow('moved on');
    expect(table.view.total).toBe(1);
  });

  it('reaches back only so far', () => {
    const table = start().decide('pass');
    for (let decisions = 1; decisions < MOST_TAKEN_BACK; decisions++) table.decide('add');

    expect([table.takeBackNeeds(0), table.decide('add').takeBackNeeds(0)]).toEqual(['consent', null]);
  });
});

describe('a request', () => {
  const asked = (players = undefined) => start(players).move(0, { type: 'amend', amendment: 7 });

  it('holds up play and other requests, and cannot be granted by its maker', () => {
    expect(() => asked().decide('add', { seat: 0 })).toThrow('waiting for an answer');
    expect(() => asked().move(1, 'draw')).toThrow('waiting for an answer');
    expect(() => asked().move(0, 'agree')).toThrow('the others');
  });

  it.each([
    [1, 'declined'],
    [0, 'withdrawn'],
  ])('changes nothing when seat %i says no', (seat, answer) => {
    const table = asked().move(seat, 'decline');

    expect(table.events).toEqual([{ type: 'answered', seat, answer }]);
    expect(table.decide('add').view.total).toBe(1);
    expect(() => table.move(1, 'agree')).toThrow('No request');
  });

  it('needs every other person’s consent, and no computer’s', () => {
    const table = asked(['Amuro', 'Char', 'computer', 'Sayla']);

    expect([table.move(3, 'agree').view.total, table.waitingOn]).toEqual([0, 1]);
    expect(table.move(1, 'agree').view.total).toBe(7);
    expect(table.events.at(-1)).toEqual({ type: 'amended', seat: 0, details: ['Total 7.'] });
  });

  it('is refused before anyone is asked, if the game would refuse it', () => {
    expect(() => start().move(0, { type: 'amend', amendment: -1 })).toThrow('Too low');
  });

  it('rolls loose dice from the one stream, once all agree', () => {
    const table = start().decide('roll').move(1, ROLL);
    expect(table.match.dicePosition).toBe(3);

    expect(table.move(0, 'agree').events.at(-1)).toMatchObject({ seat: 1, faces: diceStream('seed', 3).roll(2) });
  });
});

describe('an ending by the players', () => {
  it('gives the game to the other side at once when one concedes, whatever has just happened', () => {
    const table = start().move(0, 'draw').move(1, 'concede', 0);

    expect(table.view).toMatchObject({ prompt: null, result: { winners: [0] } });
    expect(table.match.proposal).toBeNull();
  });

  it('is a draw only once it is agreed, and is final', () => {
    const table = start().decide('add').move(0, 'draw');
    expect([table.view.result, table.record.dice.seed]).toEqual([null, null]);

    expect([table.move(1, 'agree').view.result.winners, table.record.dice.seed]).toEqual([[], 'seed']);
    expect(() => table.move(0, 'take-back')).toThrow('over');
    expect(() => table.decide('add', { seat: 0 })).toThrow('over');
  });
});
