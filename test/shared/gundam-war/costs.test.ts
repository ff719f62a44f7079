import { describe, expect, it } from 'vitest';
import {
  aimed,
  always,
  blast,
  card,
  character,
  command,
  cost,
  FILLER,
  g,
  giving,
  operation,
  power,
  rolled,
  SCOUT,
  sending,
  text,
  them,
  unit,
  war,
  you,
} from '../../support/war-table';

const priced = (...parts) => unit('Ace', [2, 1, 3], [], cost(...parts));
const canPlay = (each, counts) =>
  war({ hand: [each], field: power(counts) }).prompt.moves.some((move) => move.command.type === 'play');
const taxing = (change, more = {}) => operation('Tax', [{ when: 'paying', for: 'cards', change, ...more }]);
const using = (price, fields = {}) => operation('Mill', [text([them('damage-nation')], { cost: price, ...fields })]);
const extra = (pay) => ({ keyword: 'extra-cost', pay });
const cheaper = (change, pay = { by: 'discard' }) => ({ keyword: 'substitute-cost', change, pay });

describe('Nation Power', () => {
  it('gwar.power-basic-g: a basic G gives 1 of its colour', () => {
    expect(
      war({ hand: [g('red')], field: [g(), rolled(g())] })
        .cast('red G')
        .power(0),
    ).toEqual({ blue: 2, red: 1 });
  });

  it('gwar.power-not-spent: paying neither rolls a G nor uses power up', () => {
    const table = war({ hand: [priced(2, 2), { ...SCOUT, ...cost(2, 2) }], field: power({ blue: 2 }) });

    table.cast('Ace').cast('Scout');

    expect(table.all('blue G').map((laid) => laid.rolled)).toEqual([undefined, undefined]);
    expect(table.names(0, 'junkyard')).toEqual(['Scout']);
  });

  it('gwar.power-special-g: a special G gives what its text says, perhaps only while rerolled', () => {
    const gives = always('self', { power: { colour: 'green', amount: 2 } }, { if: { self: { state: 'rerolled' } } });
    const table = war({ field: [card('g', 'Mine', { abilities: [gives] })], hand: [aimed('Roll', { do: 'roll' })] });

    expect(table.power(0)).toEqual({ green: 2 });
    expect(table.cast('Roll', 'Mine').power(0)).toEqual({});
  });
});

describe('a card’s cost', () => {
  it('gwar.t-cost, gwar.cost-parts: 2-4-1 is met by 2 blue and 2 green, and not by 1 and 3', () => {
    const table = war({ hand: [priced(2, 4, 1)], field: power({ blue: 2, green: 2 }), nation: 40 }).cast('Ace');

    expect([table.count(0, 'nation'), table.count(0, 'lost')]).toEqual([39, 1]);
    expect(table.state.sides[0].zones.disposition.map((laid) => laid.rolled)).toEqual([...Array(4), true]);
    expect(canPlay(priced(2, 4, 1), { blue: 1, green: 3 })).toBe(false);
    expect(canPlay(g(), {})).toBe(true);
  });

  it('gwar.cost-designated: the Designated part is of the card’s colour', () => {
    expect(() => war({ hand: [priced(2, 2)], field: power({ blue: 1, red: 5 }) }).play('Ace')).toThrow(
      'It needs 2 blue Nation Power, and you have 1.',
    );
  });

  it('gwar.cost-total: the Total includes the Designated part', () => {
    expect([canPlay(priced(2, 3), { blue: 2, red: 1 }), canPlay(priced(2, 3), { blue: 2 })]).toEqual([true, false]);
  });

  it('gwar.cost-resource, gwar.card-step-cost-pay: Resource is paid from the Nation before anyone can cut in', () => {
    const table = war({ hand: [priced(0, 0, 2)], nation: [FILLER, unit('A'), unit('B')] }).play('Ace');

    expect([table.asked, table.names(0, 'lost')]).toEqual(['cut-in 1', ['B', 'A']]);
    expect(() => war({ hand: [priced(0, 0, 2)], nation: 1 }).play('Ace')).toThrow(/Nation has 1 card/);
  });

  it('asks before the last card of a Nation is paid', () => {
    const table = war({ hand: [priced(0, 0, 2)], nation: 2 }).play('Ace');

    expect([table.asked, table.choose('no').asked, table.count(0, 'nation')]).toEqual([
      'last-card 0',
      'disposition 0',
      2,
    ]);
    expect(table.play('Ace').choose('yes').state.result.winners).toEqual([1]);
  });

  const purple = (...parts) => ({ ...priced(...parts), colour: 'purple' });

  it('gwar.cost-purple: any colour meets a purple cost', () => {
    expect(canPlay(purple(2, 2), { red: 2 })).toBe(true);
  });

  it('gwar.cost-purple-one-colour: but not two colours together', () => {
    expect(canPlay(purple(2, 2), { red: 1, blue: 1 })).toBe(false);
  });

  it('gwar.cost-dual: both Designated costs of a dual card must be met', () => {
    const dual = priced(1, 3, 0, { colour: 'red', designated: 2 });

    expect([{ blue: 1, red: 2 }, { blue: 2, red: 1 }, { red: 3 }].map((counts) => canPlay(dual, counts))).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('gwar.cost-dual-purple: a purple dual needs purple basic G or three kinds of power, and two different colours', () => {
    const dual = purple(2, 0, 0, { colour: 'purple', designated: 2 });
    const fields = [
      { purple: 2, red: 2 },
      { blue: 2, red: 2, green: 1 },
      { blue: 2, red: 2 },
      { blue: 4, red: 1, green: 1 },
      { purple: 4 },
    ];

    expect(fields.map((counts) => canPlay(dual, counts))).toEqual([true, true, false, false, false]);
  });
});

describe('the steps of playing a card', () => {
  it('gwar.card-step-declare: it is refused, with nothing paid, if a later step cannot be done', () => {
    const table = war({ hand: [blast(1, cost(0, 0, 1)), character('Ada', [1, 1, 1], [], cost(0, 0, 1))] });

    expect(() => table.play('Blast')).toThrow('It has no target.');
    expect(() => table.play('Ada')).toThrow(/nothing in a Disposition Area/);
    expect(table.count(0, 'nation')).toBe(20);
  });

  it('gwar.card-step-target: targets, and any other area, are named as it is played', () => {
    const diver = unit('Diver', [1, 1, 1], ['quick'], { dropsIn: true, terrain: ['earth'] });
    const volley = aimed('Volley', { do: 'damage', amount: 1 }, { types: ['unit'], upTo: 2 });
    const table = war(
      { hand: [diver, volley] },
      { field: ['A', 'B', 'C'].map((name) => unit(name)) },
      'defence',
      'after',
    );

    expect(() => table.play('Diver', undefined, { area: 'space' })).toThrow(/not a legal target/);
    expect(table.cast('Diver', undefined, { area: 'earth' }).names(0, 'earth')).toEqual(['Diver']);
    expect(table.play('Volley').pick('A', 'C').settle().names(1, 'disposition')).toEqual(['B']);
  });

  it('gwar.card-step-cost-x: X is fixed first, and the effect uses it', () => {
    const table = war({
      hand: [command('Barrage', [them('damage-nation', 'X')], cost(0, 'X', 'X'))],
      field: power({ red: 3 }),
    });

    expect(() => table.play('Barrage', undefined, { x: 4 })).toThrow(/not a legal/);
    table.cast('Barrage', undefined, { x: 3 });
    expect([table.count(0, 'nation'), table.count(1, 'nation')]).toEqual([17, 17]);
  });

  it('gwar.card-step-cost-increase: increases apply', () => {
    const table = war(
      { hand: [priced(1, 1)], field: [g()] },
      { field: [taxing({ total: 1 }, { of: { side: 'enemy' } })] },
    );

    expect(() => table.play('Ace')).toThrow(/needs 2 Nation Power in all/);
  });

  it('gwar.card-step-cost-decrease: decreases apply after them, down to 0', () => {
    const field = [taxing({ resource: -3 }), { ...taxing({ resource: 1 }), number: 'Levy' }];

    expect(
      [1, 4].map((resource) =>
        war({ hand: [priced(0, 0, resource)], field })
          .cast('Ace')
          .count(0, 'lost'),
      ),
    ).toEqual([0, 2]);
  });

  it('gwar.card-step-cost-additional, gwar.kw-extra-cost: an Extra Cost is paid after the usual one, or there is no play', () => {
    const greedy = unit('Ace', [1, 1, 1], [extra({ by: 'discard', of: { types: ['g'] } })], cost(0, 0, 1));
    const table = war({ hand: [greedy, g(), SCOUT] }).play('Ace');

    expect([table.asked, table.count(0, 'lost')]).toEqual(['payment 0', 1]);
    expect(() => table.pick('Scout')).toThrow(/Pick only/);
    expect(table.pick('blue G').names(0, 'junkyard')).toEqual(['blue G']);
    expect(() => war({ hand: [greedy, SCOUT] }).play('Ace')).toThrow('You cannot discard a G.');
  });

  it('gwar.card-step-cost-substitute: a Substitute Cost is paid last, and no card pays twice', () => {
    const ace = unit(
      'Ace',
      [1, 1, 1],
      [cheaper({ total: -5 }, { by: 'discard', of: { types: ['g'] } }), extra({ by: 'discard' })],
      cost(0, 5),
    );
    const table = war({ hand: [ace, g(), SCOUT] }).play('Ace', undefined, { substitute: 1 });

    expect(() => table.pick('blue G')).toThrow(/Pick only/);
    expect(table.pick('Scout').pick('blue G').names(0, 'junkyard')).toEqual(['Scout', 'blue G']);
    expect(() => war({ hand: [ace, g()] }).play('Ace', undefined, { substitute: 1 })).toThrow(/needs 5/);
  });

  it('gwar.kw-substitute-cost: it is optional', () => {
    const side = {
      hand: [unit('Ace', [1, 1, 1], [cheaper({ resource: -2 }, { by: 'abolish' })], cost(0, 0, 3))],
      field: [g()],
    };
    const paid = (more) => {
      const table = war(side).cast('Ace', undefined, more);
      return [table.count(0, 'lost'), table.count(0, 'junkyard')];
    };

    expect([paid({}), paid({ substitute: 1 })]).toEqual([
      [3, 0],
      [1, 1],
    ]);
  });

  it('gwar.kw-substitute-cost-floor: it stops at 0, and a * changes nothing', () => {
    const nationAfter = (change) =>
      war({ hand: [unit('Ace', [1, 1, 1], [cheaper(change, { by: 'roll' })], cost(0, 0, 1))], field: [g()], lost: 5 })
        .cast('Ace', undefined, { substitute: 1 })
        .count(0, 'nation');

    expect([nationAfter({ resource: -4 }), nationAfter(undefined)]).toEqual([20, 19]);
  });

  it('gwar.card-step-activate: it is then a card being played, and its effect waits in the cut', () => {
    const table = war({ hand: [SCOUT] }).play('Scout');

    expect([table.names(0, 'played'), table.state.cut.map(({ label }) => label), table.count(0, 'hand')]).toEqual([
      ['Scout'],
      ['Scout'],
      0,
    ]);
  });

  it('gwar.card-step-cost-revert: from then on its cost reads as printed', () => {
    const counter = (most) => ({
      ...sending('junkyard', { in: 'played', totalAtMost: most }),
      name: `Stop ${most}`,
      number: `Stop ${most}`,
    });
    const table = war(
      { hand: [priced(0, 4)], field: [taxing({ total: -4 })] },
      { hand: [counter(3), counter(4)] },
    ).play('Ace');

    expect(() => table.play('Stop 3', 'Ace')).toThrow(/no target/);
    expect(table.cast('Stop 4', 'Ace').names(0, 'junkyard')).toEqual(['Ace']);
  });

  it('gwar.card-step-atomic: the opponent is asked nothing until all is paid', () => {
    const table = war(
      { hand: [unit('Ace', [1, 1, 1], [extra({ by: 'discard', count: 2 })]), g(), SCOUT] },
      { hand: [SCOUT] },
    );

    expect([table.play('Ace').asked, table.pick('Scout').asked, table.pick('blue G').asked]).toEqual([
      'payment 0',
      'payment 0',
      'cut-in 1',
    ]);
  });
});

describe('playing a text', () => {
  it('gwar.text-cost-resource: a number in its brackets is Resource', () => {
    expect(
      war({ field: [using({ resource: 2 })] })
        .use('Mill')
        .count(0, 'lost'),
    ).toBe(2);
  });

  it('gwar.text-cost-roll: R rolls the card, which must be rerolled', () => {
    const table = war({ field: [using({ roll: true, every: true })] })
      .use('Mill')
      .settle();

    expect(table.laid('Mill').rolled).toBe(true);
    expect(() => table.use('Mill')).toThrow(/has to be rerolled/);
  });

  it('gwar.text-cost-power: [a.b] needs Designated and Total power', () => {
    const use = (counts) => () => war({ field: [using({ power: [1, 2] }), ...power(counts)] }).use('Mill');

    expect(use({ red: 2 })).toThrow(/1 blue/);
    expect(use({ blue: 1 })).toThrow(/2 Nation Power in all/);
    expect(use({ blue: 1, red: 1 })().asked).toBe('cut-in 1');
  });

  it('gwar.text-uses, gwar.play-text: it is played once in each turn, unless it says "every"', () => {
    const once = war({ field: [using({})] })
      .use('Mill')
      .settle();

    expect(() => once.use('Mill')).toThrow(/used this turn/);
    expect(once.nextTurn().pass().use('Mill').settle().count(1, 'lost')).toBe(2);
    expect(
      war({ field: [using({ every: true })] })
        .use('Mill')
        .settle()
        .use('Mill')
        .settle()
        .count(1, 'lost'),
    ).toBe(2);
  });

  it('gwar.text-protected: what is in heavy brackets is not negated', () => {
    const abilities = [text([you('draw')]), text([you('draw')], { protected: true })];
    const guard = unit('Guard', [1, 1, 1], ['raid', { keyword: 'desert', protected: true }], { abilities });
    const table = war({ field: [guard], hand: [giving('Jam', { negated: true })] }).cast('Jam', 'Guard');

    expect(table.keywords('Guard')).toEqual(['desert']);
    expect(table.prompt.moves.flatMap((move) => move.command.text ?? [])).toEqual(['text-2']);
  });

  it('gwar.text-step-declare: it is refused at the wrong timing, or with no target', () => {
    expect(() => war({ field: [using({}, { timing: { phase: 'battle' } })] }).use('Mill')).toThrow(
      'Its timing is: Battle Phase.',
    );
    expect(() => war({ field: [using({}, { target: { types: ['unit'] } })] }).use('Mill')).toThrow('It has no target.');
  });

  const sniper = (price = {}) =>
    operation('Gun', [text([{ do: 'damage', on: 'target', amount: 1 }], { target: { types: ['unit'] }, cost: price })]);

  it('gwar.text-step-target, gwar.text-step-activate: its target is chosen, and its effect waits in the cut', () => {
    const table = war({ field: [sniper()] }, { field: [unit('A'), unit('B')] }).use('Gun', 'text-1', 'B');

    expect([table.state.cut[0].targets, table.laid('B').damage]).toEqual([[table.id('B')], undefined]);
    expect(table.settle().names(1, 'junkyard')).toEqual(['B']);
  });

  it('gwar.text-step-cost: its cost is paid after increases and decreases', () => {
    const field = [
      using({ resource: 1 }),
      taxing({ resource: 3 }, { for: 'texts' }),
      { ...taxing({ resource: -1 }, { for: 'texts' }), number: 'Aid' },
    ];

    expect(war({ field }).use('Mill').count(0, 'lost')).toBe(3);
  });

  it('gwar.text-step-atomic: all is done by the time that the opponent is asked', () => {
    const table = war({ field: [sniper({ resource: 1, roll: true })] }, { field: [unit('A')] }).use(
      'Gun',
      'text-1',
      'A',
    );

    expect([table.asked, table.count(0, 'lost'), table.laid('Gun').rolled, table.state.cut.length]).toEqual([
      'cut-in 1',
      1,
      true,
      1,
    ]);
  });
});
