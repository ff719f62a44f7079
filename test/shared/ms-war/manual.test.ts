import { describe, expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { startMatch } from '#shared/engine/match';
import { msWar } from '#shared/ms-war/game';
import { card, duel, ms, place, them, you } from '../../support/card-table';
import { TestMatch } from '../../support/match';

const [LEO, ARIES] = [ms('Leo', 2), ms('Aries', 3)];
const SCRAWL = card('event', 'Scrawl', { manual: true, cost: 1 });
const byHand = (effect, target = undefined) => ({ type: 'by-hand', effect, target });

const resolving = (first = {}, second = {}) =>
  duel({ ...first, hand: [SCRAWL, ARIES], materials: 1 }, second)
    .play('Scrawl')
    .pass(2);

describe('a manual card', () => {
  it('is paid for, and then carried out by its owner, in the log', () => {
    const table = resolving({}, { dock: [LEO] });

    table
      .send(byHand(you('draw', 2)))
      .send(byHand({ do: 'clash', on: 'target', amount: -1, until: 'lasting' }, table.id('Leo')))
      .pass();

    expect(table.events.map(({ text }) => text)).toEqual(
      expect.arrayContaining(['North acts by hand, for Scrawl.', 'North draws 2 cards.']),
    );
    expect([table.ready(0), table.names(0, 'dry-dock'), table.until('attack', 1).clash('Leo')]).toEqual([
      0,
      ['Scrawl'],
      1,
    ]);
  });

  it('leaves the opponent to choose their own discards', () => {
    expect(resolving({}, { hand: [LEO, ARIES] }).send(byHand(them('discard'))).asked).toBe('discard 1');
  });

  it('reaches its owner’s hand, but refuses a hidden card just as it does one that is not there', () => {
    const table = resolving({}, { hand: [LEO] });
    const refusal = (id) => msWar.advance(table.state, byHand({ do: 'move', on: 'target', to: 'dock' }, id), {});

    expect(refusal(table.id('Leo'))).toEqual(refusal(9999));
    expect(refusal(9999).refused).toContain('whose face you can see');
    expect(table.send(byHand({ do: 'move', on: 'target', to: 'dock' }, table.id('Aries'))).names(0, 'dock')).toEqual([
      'Aries',
    ]);
  });

  it('is activated through the chain, and an automatic card is not', () => {
    const table = duel({ dock: [ms('Odd', 1, { manual: true }), LEO] });
    const activate = (name) => table.send({ type: 'activate', card: table.id(name) });

    expect(() => activate('Leo')).toThrow('no such card');
    expect(() => table.send(byHand(you('draw')))).toThrow('does not answer');
    expect([activate('Odd').asked, table.pass(2).asked]).toEqual(['priority 1', 'manual 0']);
  });

  it('has its Battle Scars carried out by its owner', () => {
    const table = duel({ hand: [place('Fort')] }, { battlefield: [place('Port', [], { manual: true })] }, 'strategic');

    expect(table.play('Fort').asked).toBe('manual 1');
  });

  it('cannot end the game, which nobody could then dispute; that takes agreement', () => {
    const table = TestMatch.at(resolving().state, undefined, msWar);
    const effect = them('lose-supply', 20);

    for (const ending of [effect, { do: 'experience', player: 'you', amount: 6 }])
      expect(() => table.decide(byHand(ending))).toThrow('would end the game');
    table.move(0, { type: 'amend', amendment: { seat: 0, effect } }).move(1, 'agree');

    expect(table.view.result.winners).toEqual([0]);
  });

  it('can be disputed: with its player’s consent, all that they did by hand is undone', () => {
    const table = TestMatch.at(resolving().state, undefined, msWar);
    const hand = () => table.match.state.sides[0].zones.hand.length;
    const supply = () => table.match.state.sides[0].zones.supply.map(({ id }) => id);
    const before = supply();

    expect(() => table.move(1, 'dispute')).toThrow('Nobody else has done anything by hand');
    table
      .decide(byHand(you('draw')))
      .decide(byHand(you('draw')))
      .decide({ type: 'pass' })
      .move(1, 'dispute');

    expect([hand(), table.move(0, 'agree').view.prompt.kind, hand()]).toEqual([3, 'manual', 1]);
    expect(supply().filter((id) => before.includes(id))).toEqual([]);
  });
});

describe('one take-back after another', () => {
  const supply = range(20).map((n) => ms(`Suit ${n}`, 1));
  const cardsOf = ({ match }, zone) => match.state.sides[0].zones[zone];
  const takeBack = (table) => table.move(0, 'take-back').move(1, 'agree');

  it.each([
    ['a draw', you('draw')],
    ['a shuffle', { do: 'shuffle', player: 'you' }],
    ['something that showed nothing', you('ready-material')],
  ])('keeps every card, and brings back no order that was seen, as far as %s', (_, first) => {
    const table = TestMatch.at(resolving({ supply }).state, undefined, msWar);
    const order = () => cardsOf(table, 'supply').map((laid) => laid.card);
    const before = order();

    takeBack(takeBack(table.decide(byHand(first)).decide(byHand(you('reveal-supply', 20)))));
    const ids = ['supply', 'hand'].flatMap((zone) => cardsOf(table, zone).map(({ id }) => id));

    expect(order()).not.toEqual(before);
    expect(order().toSorted()).toEqual(before.toSorted());
    expect([new Set(ids).size, Math.max(...ids) < table.match.state.nextId]).toEqual([21, true]);
  });
});

describe('a change by agreement', () => {
  it('may fill a hand before the mulligan, and all of it can then go back', () => {
    const decks = ['North', 'South'].map((name) => ({ name, lines: [{ card: LEO, count: 50, custom: true }] }));
    const table = new TestMatch(msWar, startMatch(msWar, { decks }, 'seed'));

    table.move(0, { type: 'amend', amendment: { seat: 0, effect: you('draw') } }).move(1, 'agree');

    expect(msWar.prompt(table.match.state).pick.most).toBe(8);
  });

  it('may empty the chain, and play goes on with a question that fits', () => {
    const table = TestMatch.at(duel({ hand: [SCRAWL], materials: 1 }).play('Scrawl').state, undefined, msWar);

    table.move(0, { type: 'amend', amendment: { seat: 0, effect: { do: 'destroy', on: { in: 'chain' } } } });

    expect(table.move(1, 'agree').view.prompt.question).toBe('Play an Event or use an effect, or pass.');
    expect(table.decide({ type: 'pass' }).view.prompt.kind).toBe('strategy');
  });

  it('is put in words, and reaches only face-up cards', () => {
    const laid = duel({ dock: [LEO], hand: [ARIES] });
    const amending = (name) => ({
      type: 'amend',
      amendment: { seat: 0, effect: { do: 'destroy', on: 'target' }, target: laid.id(name) },
    });
    const table = TestMatch.at(laid.state, undefined, msWar);

    expect(() => table.move(1, amending('Aries'))).toThrow('whose face you can see');
    expect(table.move(1, amending('Leo')).match.proposal.petition.details).toEqual(['For North: Destroy Leo.']);
    expect(table.move(0, 'agree').view.sides[0].zones['dry-dock']).toHaveLength(1);
  });
});
