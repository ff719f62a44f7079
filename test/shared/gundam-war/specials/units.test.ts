import { describe, expect, it } from 'vitest';
import {
  auto,
  blast,
  carrying,
  character,
  command,
  giving,
  operation,
  power,
  rolled,
  sending,
  them,
  unit,
  war,
} from '../../../support/war-table';

const of = (name, ...keywords) => unit(name, [1, 1, 3], keywords);
const ADA = character('Ada', [2, 2, 2]);

describe('Team', () => {
  const member = (name, gain = undefined, team = 'Wolves') => of(name, { keyword: 'team', name: team, gain });

  it('gwar.kw-team: gives its bonus to its Team in the same area', () => {
    const table = war(
      {
        space: [member('Lead', { stats: [1, 0, 0] }), member('Mate'), member('Rival', undefined, 'Bears')],
        field: [member('Home')],
      },
      {},
      'damage',
      'before',
    );

    expect(['Lead', 'Mate', 'Rival', 'Home'].map((name) => table.stats(name)[0])).toEqual([2, 2, 1, 1]);
  });

  it('gwar.kw-team: the two Disposition Areas are not the same area', () => {
    const table = war({ field: [member('Lead', { stats: [1, 0, 0] })] }, { field: [member('Stranger')] });

    expect(['Lead', 'Stranger'].map((name) => table.stats(name)[0])).toEqual([2, 1]);
  });

  it('gwar.kw-team-stack: modifications add up, and text is gained once', () => {
    const gain = { stats: [1, 0, 0], keyword: { keyword: 'space-battle', x: 1 } };
    const table = war({ field: [member('A', gain), member('B', gain)] }).fight({ space: ['A', 'B'] });

    expect([table.stats('A')[0], table.keywords('A')]).toEqual([3, ['team', 'space-battle']]);
  });

  it('gwar.kw-team-name: text finds Units by their Team', () => {
    const table = war({
      field: [member('A'), member('B', undefined, 'Bears'), of('Wolves')],
      hand: [command('Call', [{ do: 'roll', on: { team: 'Wolves' } }])],
    }).cast('Call');

    expect(['A', 'B', 'Wolves'].map((name) => table.laid(name).rolled)).toEqual([true, undefined, undefined]);
  });
});

describe('Change', () => {
  const refit = (name) => unit(name, [5, 0, 5], [{ keyword: 'change', name: 'Striker' }]);
  const changing = (table, name, target) =>
    table.send({ type: 'activate', text: 'change', card: table.id(name), target: table.id(target) });
  const attacked = (hand, first = {}) =>
    war(first, { hand, field: [carrying(rolled(of('Old Striker')), ADA), of('Other')] }, 'attack', 'before');

  it('gwar.kw-change: swaps from the hand with a Unit of that name, rerolled, with its set cards and damage, and no cut', () => {
    const table = attacked([refit('Sword')], { hand: [blast(2)] })
      .cast('Blast', 'Old Striker')
      .pass();

    expect(() => changing(table, 'Sword', 'Other')).toThrow(/not a legal target/);
    changing(table, 'Sword', 'Old Striker');

    expect([table.asked, table.names(1, 'hand'), table.hostOf('Ada'), table.stats('Sword')]).toEqual([
      'priority 1',
      ['Old Striker'],
      'Sword',
      [7, 2, 7],
    ]);
    expect([table.laid('Sword').damage, table.laid('Sword').rolled, table.laid('Ada').rolled]).toEqual([
      2,
      undefined,
      undefined,
    ]);
    expect(() =>
      changing(war({ hand: [refit('Sword')], field: [of('Striker')] }, {}, 'attack'), 'Sword', 'Striker'),
    ).toThrow(/Enemy Attack Step/);
  });

  it('gwar.r-change: the new Unit keeps what effects gave the old', () => {
    const table = attacked([refit('Sword')], { hand: [giving('Boost', { stats: [3, 0, 0] })] })
      .cast('Boost', 'Old Striker')
      .pass();

    expect(changing(table, 'Sword', 'Old Striker').stats('Sword')).toEqual([10, 2, 7]);
  });

  it('gwar.kw-change: gives its own reason in the enemy Attack Step, and the Unit’s at other times', () => {
    const cutOpen = attacked([refit('Sword')], { hand: [blast(1)] }).play('Blast', 'Other');
    const early = war({ hand: [blast(1)] }, { hand: [refit('Sword')], field: [of('Other')] }).play('Blast', 'Other');
    const reasonAt = (table) => table.prompt.barred.find((each) => each.card === table.id('Sword')).why;

    expect([cutOpen, early].map(reasonAt)).toEqual(['Change cannot cut in.', 'Its timing is: Your Disposition Phase.']);
  });

  it('gwar.kw-change-limits: not for a card of that very name, and once a turn', () => {
    const table = attacked([refit('Striker'), refit('Sky Striker'), refit('Sword')]).pass();

    expect(() => changing(table, 'Striker', 'Old Striker')).toThrow(/its own name/);
    expect(() => changing(changing(table, 'Sky Striker', 'Old Striker'), 'Sword', 'Sky Striker')).toThrow(
      /this turn’s Change/,
    );
  });
});

describe('PS Armor', () => {
  const handAfter = (table) => table.nextTurn().names(0, 'hand');

  it('gwar.kw-ps-armor-enter: enters rerolled when played, but not when put out', () => {
    expect(
      war({ hand: [of('Ace', 'ps-armor')] })
        .cast('Ace')
        .laid('Ace').rolled,
    ).toBeUndefined();
    expect(
      war({ hand: [sending('field', { in: 'junkyard' })], junkyard: [of('Ace', 'ps-armor')] })
        .cast('Send', 'Ace')
        .laid('Ace').rolled,
    ).toBe(true);
  });

  it('gwar.kw-ps-armor-return: returns to the hand after a sortie, last of the turn’s effects', () => {
    const dusk = operation('Dusk', [
      auto('D', 'turn-end', [them('damage-nation')], { if: { cards: { name: 'Ace' }, atLeast: 1 } }),
    ]);
    const table = war({
      field: [carrying({ ...of('Ace', 'ps-armor'), stats: [-2, 0, 1] }, ADA), of('Idle', 'ps-armor'), dusk],
    }).fight({ space: ['Ace'] });

    expect([handAfter(table), table.names(0, 'junkyard'), table.count(1, 'lost')]).toEqual([['Ace'], ['Ada'], 1]);
  });

  it('gwar.kw-ps-armor-resupply: stays if it was resupplied', () => {
    const table = war({ field: [of('Ace', 'ps-armor'), of('Ship', 'cruiser', ['resupply', 1])] }).fight({
      space: ['Ace', 'Ship'],
    });

    expect(handAfter(table.to('return', 'before').use('Ship', 'resupply', 'Ace'))).toEqual([]);
  });

  it('gwar.kw-ps-armor-x: stays with X power of its colour', () => {
    const flown = (counts) =>
      handAfter(war({ field: [of('Ace', ['ps-armor', 2]), ...power(counts)] }).fight({ space: ['Ace'] }));

    expect([flown({ blue: 2 }), flown({ blue: 1, red: 3 })]).toEqual([[], ['Ace']]);
  });
});

describe('ships', () => {
  it.each([
    ['gwar.kw-cruiser', 'cruiser'],
    ['gwar.kw-base', 'base'],
  ])('%s: holds any number of Characters, and ignores their modifications alone', (_, keyword) => {
    const plate = operation('Plate', [], { setOn: { types: ['unit'] }, stats: [0, 0, 1] });
    const table = war({ field: [carrying(of('Ship', keyword), ADA, plate)], hand: [character('Bo')] }).cast(
      'Bo',
      'Ship',
    );

    expect([table.hostOf('Ada'), table.hostOf('Bo'), table.stats('Ship')]).toEqual(['Ship', 'Ship', [1, 1, 4]]);
  });

  it('gwar.kw-base-sortie: a Base cannot attack, and a squad has at most one', () => {
    const table = war(
      { field: [of('Fort', 'base'), of('Raider')] },
      { field: [of('A', 'base'), of('B', 'base')] },
    ).until('attack');

    expect(() => table.sortie({ space: ['Fort'] })).toThrow(/cannot attack/);
    expect(() =>
      table
        .sortie({ space: ['Raider'] })
        .until('defend')
        .sortie({ space: ['A', 'B'] }),
    ).toThrow(/only one Base/);
    expect(table.sortie({ space: ['A'], earth: ['B'] }).names(1, 'space')).toEqual(['A']);
  });

  it('gwar.kw-support: ignores its Character, and sorties only beside another kind of Unit', () => {
    const table = war({ field: [carrying(of('A', 'support'), ADA), of('B', 'support'), of('Lead')] }).until('attack');

    expect(() => table.sortie({ space: ['A', 'B'], earth: ['Lead'] })).toThrow(/without Support/);
    expect(table.sortie({ space: ['Lead', 'A', 'B'] }).stats('A')).toEqual([1, 1, 3]);
  });

  it('gwar.kw-ship-allowance: the three share one play a turn, beside the Unit’s', () => {
    const table = war({ hand: [of('Ship', 'cruiser'), of('Fort', 'base'), of('Truck', 'support'), of('Suit')] }).cast(
      'Ship',
    );

    expect(table.prompt.moves.slice(0, -2).map(({ label }) => label)).toEqual(['Play Suit']);
  });

  it('gwar.kw-cruiser-modification: improves a Cruiser, and nothing else', () => {
    const captain = character('Captain', [0, 0, 0], [{ keyword: 'cruiser-modification', stats: [0, 2, 1] }]);
    const statsOn = (keyword) =>
      war({ field: [of('Ship', keyword)], hand: [captain] })
        .cast('Captain', 'Ship')
        .stats('Ship');

    expect([statsOn('cruiser'), statsOn('base')]).toEqual([
      [1, 3, 4],
      [1, 1, 3],
    ]);
  });
});

describe('MF', () => {
  it('gwar.kw-mf: takes only a Character with GF', () => {
    const table = war({ field: [of('Fist', 'mf')], hand: [ADA, character('Bo', [1, 1, 1], [], { traits: ['GF'] })] });

    expect(() => table.play('Ada', 'Fist')).toThrow(/only a Character with GF/);
    expect(table.cast('Bo', 'Fist').hostOf('Bo')).toBe('Fist');
  });
});
