import { describe, expect, it } from 'vitest';
import {
  aimed,
  blast,
  carrying,
  character,
  clash,
  command,
  cost,
  g,
  giving,
  rolled,
  them,
  unit,
  war,
} from '../../../support/war-table';

const of = (name, stats, ...keywords) => unit(name, stats, keywords);
const WALL = unit('Wall', [0, 0, 9]);
const NEWTYPE = character('Ada', [0, 0, 0], [], { traits: ['NT'] });

describe('Special Shield', () => {
  const SHIELDED = of('Guard', [0, 0, 9], ['special-shield', 2]);

  it('gwar.kw-special-shield: lessens one pending effect’s damage, in a Battle Area', () => {
    const table = clash([], [SHIELDED], 'space', { hand: [blast(3), blast(3)] });

    expect(table.play('Blast', 'Guard').use('Guard', 'special-shield').settle().laid('Guard').damage).toBe(1);
    expect(table.cast('Blast', 'Guard').laid('Guard').damage).toBe(4);
    expect(() => war({ field: [SHIELDED] }).use('Guard', 'special-shield')).toThrow(/not in a Battle Area/);
  });

  it('gwar.r-special-shield: an unspent shield ends with the turn', () => {
    const table = clash([SHIELDED], [], 'space', {}, { hand: [blast(3)] })
      .use('Guard', 'special-shield')
      .settle();

    expect(table.nextTurn().cast('Blast', 'Guard').laid('Guard').damage).toBe(3);
  });

  it('gwar.kw-special-shield: stops neither Psycommu nor Battle Damage', () => {
    const table = war(
      { space: [carrying(of('Bit', [3, 0, 1], ['psycommu', 2]), NEWTYPE)] },
      { space: [SHIELDED] },
      'defence',
    );

    expect(
      table.use('Bit', 'psycommu', 'Guard').use('Guard', 'special-shield').settle().strike().laid('Guard').damage,
    ).toBe(5);
  });
});

describe('Psycommu', () => {
  const bit = (crew = NEWTYPE, fields = {}) => carrying({ ...of('Bit', [0, 0, 1], ['psycommu', 2]), ...fields }, crew);
  const foes = { space: [WALL], earth: [unit('Far')], field: [unit('Home')] };
  const reach = (table) => table.prompt.moves.slice(0, -3).map(({ label }) => label.split(' on ')[1]);

  it('gwar.kw-psycommu: deals X to one engaged enemy, in the Defence Step', () => {
    const table = war({ space: [bit()] }, foes, 'defence');

    expect(reach(table)).toEqual(['Wall']);
    expect(table.use('Bit', 'psycommu', 'Wall').settle().laid('Wall').damage).toBe(2);
    expect(reach(war({ space: [bit()] }, foes, 'damage'))).toEqual([]);
  });

  it('gwar.kw-psycommu-remote: from home it reaches the areas that it has aptitude for', () => {
    expect([
      reach(war({ field: [bit()] }, foes, 'defence')),
      reach(war({ field: [bit(NEWTYPE, { terrain: ['earth'] })] }, foes, 'defence')),
    ]).toEqual([['Wall', 'Far'], ['Far']]);
  });

  it('gwar.kw-psycommu-condition: needs an NT aboard, and the defence to have been made', () => {
    expect(() => war({ space: [bit(character('Bo'))] }, foes, 'defence').use('Bit', 'psycommu', 'Wall')).toThrow(
      /needs an NT/,
    );
    expect(() => war({ space: [bit()] }, foes, 'defence', 'before').use('Bit', 'psycommu', 'Wall')).toThrow(
      /wait for the defenders/,
    );
  });
});

describe('Area Weapon', () => {
  it('gwar.kw-area-weapon: destroys every engaged enemy of Defence X or less', () => {
    const table = clash(
      [of('Gun', [0, 0, 1], ['area-weapon', 2])],
      [unit('A', [0, 0, 2]), unit('B', [0, 0, 3]), unit('C')],
      'space',
      {},
      { earth: [unit('Far')] },
    );

    expect([table.use('Gun', 'area-weapon').settle().names(1, 'junkyard'), table.count(0, 'junkyard')]).toEqual([
      ['A', 'C'],
      0,
    ]);
  });

  it('gwar.t-area-weapon, gwar.kw-area-weapon-no-sum: neither two uses nor earlier damage bring Defence 4 down to 2', () => {
    const table = clash(
      [of('Gun', [0, 0, 1], ['area-weapon', 2], ['area-weapon', 2])],
      [unit('A', [0, 0, 4])],
      'space',
      { hand: [blast(3)] },
    );

    table.cast('Blast', 'A').use('Gun', 'area-weapon').settle().use('Gun', 'area-weapon-2').settle();

    expect(table.names(1, 'space')).toEqual(['A']);
  });
});

describe('Atmospheric Entry', () => {
  it('gwar.kw-atmospheric-entry: moves from Space to Earth, out of the way of what is aimed at it', () => {
    const table = war({ space: [of('Diver', [1, 1, 1], 'atmospheric-entry')] }, { hand: [blast(5)] }, 'defence');

    table.pass().play('Blast', 'Diver').use('Diver', 'atmospheric-entry').settle();

    expect([table.names(0, 'earth'), table.laid('Diver').damage]).toEqual([['Diver'], undefined]);
    expect(() =>
      war({ earth: [of('Diver', [1, 1, 1], 'atmospheric-entry')] }, {}, 'defence').use('Diver', 'atmospheric-entry'),
    ).toThrow(/not in the Space Area/);
  });
});

describe('Multiple', () => {
  it('gwar.kw-multiple: removes a namesake from the hand or the Junkyard for each use', () => {
    const grunt = of('Grunt', [1, 1, 1], { keyword: 'multiple', effects: [them('damage-nation')] });
    const table = war({ field: [grunt], hand: [grunt, WALL], junkyard: [grunt] }, {}, 'attack', 'before');

    for (const _ of [1, 2]) table.use('Grunt', 'multiple').pick('Grunt').settle();

    expect([table.count(1, 'lost'), table.names(0, 'removed')]).toEqual([2, ['Grunt', 'Grunt']]);
    expect(() => table.use('Grunt', 'multiple')).toThrow(/cannot remove/);
  });
});

describe('Dismantle', () => {
  const hulk = unit('Hulk', [3, 3, 3], ['dismantle', { keyword: 'raid', protected: true }], {
    colour: 'brown',
    ...cost(1, 4),
  });
  const dismantled = (hand = []) =>
    war({ field: [carrying(hulk, NEWTYPE)], hand })
      .use('Hulk', 'dismantle')
      .settle();

  it('gwar.kw-dismantle: adds a coin, abolishes the set cards, and is the turn’s G', () => {
    const table = dismantled([g()]);

    expect([table.standing('Hulk').coins, table.names(0, 'junkyard')]).toEqual([
      [{ name: 'Dismantle Coin', count: 1 }],
      ['Ada'],
    ]);
    expect(() => table.play('blue G')).toThrow(/this turn’s G/);
    expect(() =>
      war({ field: [hulk], hand: [g()] })
        .cast('blue G')
        .use('Hulk', 'dismantle'),
    ).toThrow(/this turn’s G/);
  });

  it('gwar.kw-dismantle-coin: it is then a G with no name, cost, stats or other text, for good', () => {
    const table = dismantled([
      aimed('Named', { do: 'roll' }, { name: 'Hulk' }),
      aimed('Free', { do: 'roll' }, { totalAtMost: 0 }),
    ]);

    expect(() => table.play('Named', 'Hulk')).toThrow(/no target/);
    expect(table.cast('Free', 'Hulk').nextTurn().standing('Hulk')).toMatchObject({
      types: ['g'],
      stats: null,
      keywords: [],
    });
  });

  it('gwar.kw-dismantle-power: it gives 1 power of its colour, which is not negated as a basic G’s is', () => {
    const table = war(
      { field: [hulk, g()] },
      { hand: [command('Jam', [{ do: 'alter', on: { types: ['g'] }, gain: { negated: true } }])] },
    );

    expect(table.use('Hulk', 'dismantle').settle().pass().cast('Jam').power(0)).toEqual({ brown: 1 });
  });
});

describe('Transform', () => {
  const alternate = { name: 'Flyer', stats: ['*', 2, 5], keywords: [{ keyword: 'high-mobility' }] };
  const zeta = unit('Shifter', [4, 2, 4], ['transform', 'raid'], { alternate });
  const battle = (side = {}) => war({ field: [zeta], ...side }, {}, 'attack', 'before');
  const shifted = (table = battle()) => table.use('Shifter', 'transform').settle();

  it('gwar.kw-transform: turns a rerolled card upside down in the Battle Phase, and back again', () => {
    const back = war(
      { field: [{ ...zeta, keywords: [{ keyword: 'transform', cost: { every: true } }] }] },
      {},
      'attack',
      'before',
    );

    expect([shifted(back).standing('Shifter').upsideDown, shifted(back).standing('Shifter').upsideDown]).toEqual([
      true,
      false,
    ]);
    expect(() => shifted(battle({ field: [rolled(zeta)] }))).toThrow('It is rolled.');
    expect(() => shifted(war({ field: [zeta] }))).toThrow(/Battle Phase/);
  });

  it('gwar.kw-transform-mode: the other mode has its own stats and text, and keeps Transform', () => {
    expect([shifted().stats('Shifter'), shifted().keywords('Shifter')]).toEqual([
      ['*', 2, 5],
      ['transform', 'high-mobility'],
    ]);
  });

  it('gwar.kw-transform-carry: what it has gained carries across', () => {
    const table = shifted(
      battle({ hand: [giving('Tune', { stats: [0, 1, 1], keyword: { keyword: 'water' } })] }).cast('Tune', 'Shifter'),
    );

    expect([table.stats('Shifter'), table.keywords('Shifter')]).toEqual([
      ['*', 3, 6],
      ['transform', 'high-mobility', 'water'],
    ]);
  });

  it('gwar.kw-transform-end: the mode outlasts rolling, but not the turn', () => {
    const table = shifted()
      .fight({ space: ['Shifter'] })
      .to('return');

    expect([table.laid('Shifter').rolled, table.standing('Shifter').mode]).toEqual([true, 'Flyer']);
    expect(table.nextTurn().stats('Shifter')).toEqual([4, 2, 4]);
  });

  it('gwar.kw-transform-name: the mode’s name is not the card’s', () => {
    const table = shifted(
      battle({ hand: ['Flyer', 'Shifter'].map((name) => aimed(`Call ${name}`, { do: 'roll' }, { name })) }),
    );

    expect(table.prompt.moves.slice(0, -3).map(({ label }) => label)).toEqual(['Play Call Shifter on Shifter']);
  });
});

describe('Resupply', () => {
  it('gwar.kw-resupply: keeps X rerolled Units of its squad from being rolled, but no Cruiser, and rerolls none', () => {
    const squad = [
      unit('A'),
      unit('B'),
      unit('C'),
      rolled(unit('D')),
      of('Ship', [0, 0, 5], 'cruiser', ['resupply', 2]),
    ];
    const table = war({ space: squad, earth: [unit('Far')] }, {}, 'return', 'before').use('Ship', 'resupply');

    expect(table.prompt.pick.among.map((copy) => copy.card)).toEqual(['A', 'B', 'C']);
    expect(() => table.pick('A', 'B', 'C')).toThrow(/from 1 to 2/);
    table.pick('A', 'C').to('return');
    expect(['A', 'B', 'C', 'D', 'Ship'].map((name) => table.laid(name).rolled)).toEqual([
      undefined,
      true,
      undefined,
      true,
      true,
    ]);
  });
});

describe('a keyword', () => {
  it('gwar.kw-printed-override: has the timing and cost that are printed with it', () => {
    const gun = of('Gun', [0, 0, 1], {
      keyword: 'area-weapon',
      x: 2,
      timing: { phase: 'defence' },
      cost: { resource: 2 },
    });
    const table = war({ space: [gun] }, { space: [unit('A')] }, 'defence')
      .use('Gun', 'area-weapon')
      .settle();

    expect([table.count(0, 'lost'), table.names(1, 'junkyard')]).toEqual([2, ['A']]);
    expect(() => clash([gun], [unit('A')]).use('Gun', 'area-weapon')).toThrow('Its timing is: Defence Step.');
  });
});
