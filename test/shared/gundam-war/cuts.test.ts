import { describe, expect, it } from 'vitest';
import {
  aimed,
  always,
  auto,
  blast,
  command,
  cost,
  g,
  giving,
  operation,
  SCOUT,
  sending,
  text,
  them,
  unit,
  war,
  you,
} from '../../support/war-table';

const GUARD = unit('Guard', [2, 1, 3]);
const DODGE = giving('Dodge', { stats: [0, 0, 3] });
const labels = (table) => table.state.cut.map(({ label }) => label);

describe('cutting in', () => {
  const underFire = () =>
    war(
      { hand: [blast(3, { colour: 'green', ...cost(1, 1), timing: { phase: 'damage' } })], field: [g('green')] },
      { hand: [{ ...DODGE, ...cost(1, 1) }], field: [g()], space: [GUARD] },
      'damage',
      'before',
    ).play('Blast', 'Guard');

  it('gwar.t-cut-in, gwar.cut-in, gwar.cut-order: +3 Defence, played second, resolves before 3 damage', () => {
    const table = underFire();

    expect(table.asked).toBe('cut-in 1');
    table.play('Dodge', 'Guard').pass(2);

    expect([table.stats('Guard'), table.laid('Guard').damage, table.names(1, 'space')]).toEqual([
      [2, 1, 6],
      3,
      ['Guard'],
    ]);
    expect([table.names(0, 'junkyard'), table.names(1, 'junkyard')]).toEqual([['Blast'], ['Dodge']]);
  });

  it('gwar.t-no-cut-in: without it the Unit is destroyed, and abolished in the next cut', () => {
    const table = underFire().pass(2);

    expect([table.laid('Guard').destroyed, labels(table)]).toEqual([true, ['The abolition of Guard']]);
    expect(table.pass(2).names(1, 'junkyard')).toEqual(['Guard']);
  });

  it('gwar.free-timing: nothing is played while a fixed effect is under way', () => {
    const table = war({ hand: [SCOUT], field: [GUARD] }).until('attack');

    expect(() => table.play('Scout')).toThrow(/squads first/);
  });

  it('gwar.priority: the turn player is first in each Free Timing, and again after each cut', () => {
    const table = war({}, { hand: [SCOUT] }).pass(2);

    expect([table.asked, table.pass().asked, table.cast('Scout').asked]).toEqual([
      'priority 0',
      'priority 1',
      'priority 0',
    ]);
  });

  it('gwar.cut-in-priority: the other player is first to cut in, and then they alternate', () => {
    const table = war({ hand: [SCOUT] }, { hand: [SCOUT, SCOUT] }).pass();

    expect([1, 2, 3].map(() => table.play('Scout').asked)).toEqual(['cut-in 0', 'cut-in 1', 'cut-in 0']);
  });

  it('gwar.cut-in-repeat, gwar.cut-in-unlimited: after a pass, the same player may cut in again, without limit', () => {
    const table = war({ hand: Array(15).fill(SCOUT) });

    for (let played = 0; played < 15; played++) table.play('Scout').pass();

    expect([table.asked, table.state.cut.length]).toEqual(['cut-in 0', 15]);
  });

  it('gwar.cut-resolve: only two passes in a row resolve the cut, and then all of it', () => {
    const table = war({ hand: [SCOUT, SCOUT] })
      .play('Scout')
      .pass()
      .play('Scout')
      .pass();

    expect(table.count(0, 'nation')).toBe(20);
    expect([table.pass().count(0, 'nation'), table.asked]).toEqual([18, 'disposition 0']);
  });

  it('lets no card but a Command or a Quick one cut in', () => {
    expect(() =>
      war({ hand: [SCOUT, g()] })
        .play('Scout')
        .pass()
        .play('blue G'),
    ).toThrow('It cannot cut in.');
  });

  it('gwar.cut-closed-timings: nobody cuts in as the Reroll Phase starts, or as the turn ends', () => {
    const table = war(
      { field: [operation('Dusk', [auto('C', 'turn-end', [them('damage-nation')])])], hand: [SCOUT] },
      { field: [operation('Dawn', [auto('C', 'turn-start', [them('damage-nation')])])], hand: [SCOUT] },
      'return',
    ).pass(2);

    expect([table.moment, table.asked, table.count(0, 'lost'), table.count(1, 'lost')]).toEqual([
      '1 reroll after',
      'priority 1',
      1,
      1,
    ]);
  });
});

describe('an effect', () => {
  it('gwar.effect-fails: fails whole if its target or its condition is gone', () => {
    const both = command('Both', [{ do: 'roll', on: 'target' }, you('draw')], { target: { types: ['unit'] } });
    const provided = command('If', [you('draw')], { only: { cards: { types: ['unit'] }, atLeast: 1 } });
    const table = war({ hand: [both, provided] }, { field: [GUARD], hand: [sending('hand')] });

    table.play('Both', 'Guard').pass().play('If').cast('Send', 'Guard');

    expect([table.count(0, 'nation'), table.names(0, 'junkyard')]).toEqual([20, ['If', 'Both']]);
  });

  it('gwar.effect-no-refund: a play that is negated has still been paid for, and has used its allowance', () => {
    const table = war(
      { hand: [unit('Ace', [1, 1, 1], [], cost(0, 0, 2)), GUARD] },
      { hand: [sending('junkyard', { in: 'played' })] },
    );

    table.play('Ace').cast('Send', 'Ace');

    expect([table.count(0, 'nation'), table.names(0, 'junkyard')]).toEqual([18, ['Ace']]);
    expect(() => table.play('Guard')).toThrow(/this turn’s Unit/);
  });

  it('gwar.effect-outlives-source: resolves though its card has left', () => {
    const table = war(
      { field: [operation('Gun', [text([them('damage-nation', 2)])])] },
      { hand: [sending('junkyard')] },
    );

    expect(table.use('Gun').cast('Send', 'Gun').count(1, 'lost')).toBe(2);
  });

  it('gwar.effect-delayed: may wait for a later timing, and is not cut into then', () => {
    const fuse = aimed('Fuse', { do: 'move', to: 'junkyard', at: 'return' });
    const table = war({ hand: [fuse] }, { field: [GUARD], hand: [SCOUT] })
      .cast('Fuse', 'Guard')
      .to('damage');

    expect(table.count(1, 'junkyard')).toBe(0);
    expect([table.pass(2).asked, table.names(1, 'junkyard')]).toEqual(['priority 0', ['Guard']]);
  });
});

describe('automatic effects', () => {
  const aura = (name, gain) => operation(name, [always({ types: ['unit'] }, gain)], { keywords: ['quick'] });
  const greeting = (kind) =>
    unit('Herald', [1, 1, 1], [], { abilities: [auto(kind, 'enters', [them('damage-nation')])] });

  it('gwar.auto-a: holds from the moment that its card enters until it leaves, with no cut', () => {
    const table = war({ hand: [aura('Drill', { stats: [1, 0, 0] }), sending('hand')], field: [GUARD] })
      .play('Drill')
      .pass(2);

    expect([table.asked, table.stats('Guard')]).toEqual(['disposition 0', [3, 1, 3]]);
    expect(table.cast('Send', 'Drill').stats('Guard')).toEqual([2, 1, 3]);
  });

  it('gwar.auto-a-order: the oldest applies first', () => {
    const side = { hand: [aura('Drill', { stats: [1, 0, 0] }), aura('Level', { becomes: [5, 5, 5] })], field: [GUARD] };

    expect(war(side).cast('Drill').cast('Level').stats('Guard')).toEqual([5, 5, 5]);
    expect(war(side).cast('Level').cast('Drill').stats('Guard')).toEqual([6, 5, 5]);
  });

  it('gwar.auto-b: works from the hand and on entering, with no cut', () => {
    const cheap = { when: 'paying', for: 'self', change: { total: -3 } };
    const herald = greeting('B');
    const table = war({ hand: [{ ...herald, ...cost(0, 3), abilities: [...herald.abilities, cheap] }] })
      .play('Herald')
      .pass(2);

    expect([table.asked, table.count(1, 'lost')]).toEqual(['disposition 0', 1]);
  });

  it('gwar.auto-c: can be cut into', () => {
    const table = war({ hand: [greeting('C')] })
      .play('Herald')
      .pass(2);

    expect([table.asked, table.count(1, 'lost')]).toEqual(['cut-in 1', 0]);
    expect(table.pass(2).count(1, 'lost')).toBe(1);
  });

  const spiteful = (kind, name = 'Spite') =>
    unit(name, [1, 1, 1], [], { abilities: [auto(kind, 'abolished', [you('draw')])] });
  const abolishedInCut = (kind) =>
    war({ hand: [command('Purge', [them('discard')]), sending('junkyard')] }, { field: [spiteful(kind)] })
      .play('Purge')
      .pass()
      .play('Send', 'Spite')
      .pass(2);

  it('gwar.auto-c-deferred: one that is triggered in a cut waits until all of that cut has resolved', () => {
    const table = abolishedInCut('C');

    expect(labels(table)).toEqual(['Spite’s Auto C']);
    expect(table.settle().count(1, 'hand')).toBe(1);
  });

  it('gwar.auto-d: applies at once, with no cut', () => {
    const table = abolishedInCut('D');

    expect([table.asked, table.names(1, 'junkyard')]).toEqual(['disposition 0', ['Spite', 'Filler']]);
  });

  it('are put in order by the turn player, if they come together', () => {
    const sweep = command('Sweep', [{ do: 'move', on: { types: ['unit'] }, to: 'junkyard' }]);
    const table = war({ hand: [sweep] }, { field: [spiteful('C', 'A'), spiteful('C', 'B')] })
      .play('Sweep')
      .pass(2);

    expect(table.asked).toBe('order 0');
    expect(labels(table.choose('1'))).toEqual(['A’s Auto C', 'B’s Auto C']);
  });

  it('cannot set one another off for ever', () => {
    const undying = unit('Ghost', [0, 0, 0], [], { abilities: [auto('D', 'destroyed', [{ do: 'save', on: 'self' }])] });

    expect(
      war({ hand: [undying] })
        .cast('Ghost')
        .names(0, 'junkyard'),
    ).toEqual(['Ghost']);
  });
});
