import { describe, expect, it } from 'vitest';
import {
  aimed,
  auto,
  blast,
  character,
  command,
  FILLER,
  g,
  giving,
  operation,
  SCOUT,
  sending,
  them,
  unit,
  war,
  WRECK,
  you,
} from '../../support/war-table';

const GUARD = unit('Guard', [2, 1, 3]);

describe('a card', () => {
  it('gwar.card-types: each of the five types is played in its own way', () => {
    const table = war({ hand: [g(), GUARD, character('Ada'), operation('Depot'), SCOUT] });

    table.cast('blue G').cast('Guard').cast('Ada', 'Guard').cast('Depot').cast('Scout');

    expect(table.view(0).standings.map(({ types }) => types.join())).toEqual(['g', 'unit', 'character', 'operation']);
    expect(table.names(0, 'junkyard')).toEqual(['Scout']);
  });

  it('gwar.card-stats: a Unit leads with its Melee, follows with its Shooting and absorbs its Defence', () => {
    const table = war({ field: [unit('A', [4, 1, 5]), unit('B', [8, 2, 1])] }, { field: [unit('Wall', [4, 9, 7])] });

    table.fight({ space: ['A', 'B'] }, { space: ['Wall'] }).strike();

    expect([table.laid('Wall').damage, table.laid('A').damage]).toEqual([6, 4]);
  });

  it('gwar.card-star: a * counts as 0', () => {
    const table = war({
      field: [unit('Ship', ['*', 2, 3]), unit('Tail', [1, 1, 1])],
      hand: [giving('Ram', { stats: [2, 0, 0] })],
    });

    expect(table.fight({ space: ['Ship', 'Tail'] }).view(0).squads[0].strength).toBe(1);
    expect(table.cast('Ram', 'Ship').stats('Ship')).toEqual([2, 2, 3]);
  });

  it('gwar.card-name: text matches a name without its model number, dots or dashes', () => {
    const recall = command('Recall', [{ do: 'roll', on: { name: 'Mk-II Lancer' } }]);
    const table = war({
      hand: [recall],
      field: [unit('Mk・II Lancer', [1, 1, 1], [], { model: 'RX-9' }), unit('Mk-III Lancer')],
    }).cast('Recall');

    expect([table.laid('Mk・II Lancer').rolled, table.laid('Mk-III Lancer').rolled]).toEqual([true, undefined]);
  });

  it('gwar.card-treated-as: "treated as" replaces a type, "also" adds one, and both end when the card moves', () => {
    const lasting = (name, gain) => aimed(name, { do: 'alter', gain, lasting: true });
    const hand = [
      lasting('Also', { alsoTreatedAs: 'g' }),
      lasting('Only', { treatedAs: 'operation' }),
      sending('hand'),
    ];
    const table = war({ hand, field: [GUARD] });

    expect(table.cast('Also', 'Guard').standing('Guard').types).toEqual(['unit', 'g']);
    expect(table.cast('Only', 'Guard').standing('Guard').types).toEqual(['operation']);
    expect(table.cast('Send', 'Guard').cast('Guard').standing('Guard').types).toEqual(['unit']);
  });

  it('gwar.card-over-rule: text that has a Unit enter rerolled beats the rule', () => {
    const eager = unit('Eager', [2, 1, 1], [], { abilities: [auto('B', 'enters', [{ do: 'reroll', on: 'self' }])] });

    expect(
      war({ hand: [eager] })
        .cast('Eager')
        .fight({ space: ['Eager'] })
        .strike()
        .count(1, 'nation'),
    ).toBe(18);
  });

  it('gwar.roll-state: a card on the Field is rolled or rerolled', () => {
    const table = war({
      field: [GUARD],
      hand: [aimed('Roll', { do: 'roll' }), aimed('Wake', { do: 'reroll' }, { state: 'rolled' })],
    });

    expect(() => table.play('Wake', 'Guard')).toThrow(/no target/);
    expect(table.cast('Roll', 'Guard').view(1).sides[0].zones.disposition[0].rolled).toBe(true);
    expect(table.cast('Wake', 'Guard').laid('Guard').rolled).toBeUndefined();
  });
});

describe('the zones', () => {
  const facesIn = (table, viewer, seat, zone) => table.view(viewer).sides[seat].zones[zone].map((laid) => laid.card);

  it('gwar.zone-nation: the Nation is face down to both, and is what damage takes', () => {
    const table = war({ nation: [GUARD, GUARD, GUARD], hand: [command('Strain', [you('damage-nation', 2)])] }).cast(
      'Strain',
    );

    expect([facesIn(table, 0, 0, 'nation'), facesIn(table, 1, 0, 'nation')]).toEqual([[null], [null]]);
  });

  it('gwar.zone-lost-pile, gwar.zone-lost-pile-hidden: lost cards go to a pile of their own, which nobody sees', () => {
    const table = war({ hand: [command('Raid', [them('damage-nation', 2)])] }, { nation: [FILLER, GUARD, GUARD] }).cast(
      'Raid',
    );

    expect([0, 1].map((viewer) => facesIn(table, viewer, 1, 'lost'))).toEqual([
      [null, null],
      [null, null],
    ]);
    expect(table.count(1, 'junkyard')).toBe(0);
    expect(JSON.stringify(table.events)).not.toMatch(/Guard/);
  });

  it('gwar.zone-junkyard, gwar.zone-junkyard-public, gwar.abolish: an abolished card lies face up in the Junkyard', () => {
    const table = war({ hand: [sending('junkyard')] }, { field: [GUARD] }).cast('Send', 'Guard');

    expect([0, 1, null].map((viewer) => facesIn(table, viewer, 1, 'junkyard'))).toEqual(Array(3).fill(['Guard']));
  });

  it('gwar.zone-hand: only its player sees a hand', () => {
    const table = war({ hand: [GUARD] });

    expect([0, 1, null].map((viewer) => facesIn(table, viewer, 0, 'hand'))).toEqual([['Guard'], [null], [null]]);
  });

  it('gwar.zone-hangar: the Hangar is face up, is played from, and is safe from what hits the hand', () => {
    const table = war({
      nation: [FILLER, GUARD],
      hand: [command('Stock', [you('stock'), you('discard', 5)]), g()],
    }).cast('Stock');

    expect([facesIn(table, 1, 0, 'hangar'), table.count(0, 'hand')]).toEqual([['Guard'], 0]);
    expect(table.cast('Guard').names(0, 'disposition')).toEqual(['Guard']);
  });

  it('gwar.zone-removed: a removed card is in no other pile', () => {
    const table = war({ hand: [sending('removed')] }, { field: [GUARD] }).cast('Send', 'Guard');

    expect([table.names(1, 'removed'), table.count(1, 'junkyard'), table.count(1, 'lost')]).toEqual([['Guard'], 0, 0]);
  });

  it('gwar.zone-field: a bare "Unit" is one in a Disposition Area or a Battle Area', () => {
    const table = war(
      {
        hand: [blast(1), unit('Held')],
        hangar: [unit('Kept')],
        junkyard: [unit('Wreck')],
        field: [unit('Home')],
        earth: [unit('Out')],
      },
      {},
      'damage',
      'before',
    );

    expect(table.prompt.moves.map(({ label }) => label).filter((label) => label.includes('Blast'))).toEqual([
      'Play Blast on Home',
      'Play Blast on Out',
    ]);
  });

  it('gwar.zone-battle-areas: Space and Earth are fought apart', () => {
    const table = war({ field: [GUARD] }, { field: [unit('Wall', [9, 0, 9])] });

    table.fight({ space: ['Guard'] }, { earth: ['Wall'] }).strike();

    expect([table.count(1, 'nation'), table.laid('Guard').damage]).toEqual([18, undefined]);
  });

  it('gwar.zone-being-played: a card being played is in neither the hand nor the Field', () => {
    const table = war({ hand: [GUARD] }, { hand: [WRECK] }).play('Guard');

    expect([table.count(0, 'hand'), table.count(0, 'disposition'), table.names(0, 'played')]).toEqual([
      0,
      0,
      ['Guard'],
    ]);
    expect(() => table.play('Wreck', 'Guard')).toThrow(/no target/);
  });

  it('gwar.zone-owner: a card may lie on the other Field or in the other Hangar, but goes to its owner’s piles', () => {
    const hand = [
      aimed('Seize', { do: 'move', to: 'field' }),
      aimed('Tow', { do: 'move', to: 'hangar' }),
      sending('hand'),
    ];
    const table = war({ hand }, { field: [GUARD] });

    expect(table.cast('Seize', 'Guard').names(0, 'disposition')).toEqual(['Guard']);
    expect(table.cast('Tow', 'Guard').names(0, 'hangar')).toEqual(['Guard']);
    expect(table.cast('Guard').cast('Send', 'Guard').names(1, 'hand')).toEqual(['Guard']);
  });

  it('gwar.zone-reset: a card that leaves the Field comes back without its damage, destruction or gains', () => {
    const table = war({ field: [GUARD], hand: [giving('Plate', { stats: [0, 0, 1] }), blast(4), sending('hand')] });

    table.cast('Plate', 'Guard').play('Blast', 'Guard').pass(2).pass().cast('Send', 'Guard').cast('Guard');

    expect(table.stats('Guard')).toEqual([2, 1, 3]);
    expect(table.laid('Guard')).not.toHaveProperty('damage');
    expect(table.laid('Guard')).not.toHaveProperty('destroyed');
  });

  it('gwar.draw: a draw takes the top of the Nation, unless it names another pile', () => {
    const dig = command('Dig', [{ ...you('draw'), from: 'lost' }]);
    const table = war({ hand: [SCOUT, dig], nation: [FILLER, GUARD], lost: [FILLER, unit('Relic')] });

    expect(table.cast('Scout').cast('Dig').names(0, 'hand')).toEqual(['Guard', 'Relic']);
  });

  it('gwar.recover: cards go one by one from the Lost Card Pile to the top of the Nation', () => {
    const table = war({
      hand: [command('Mend', [you('recover', 2)])],
      nation: 1,
      lost: [unit('A'), unit('B'), unit('C')],
    });

    expect(table.cast('Mend').names(0, 'nation')).toEqual(['Filler', 'C', 'B']);
    expect(table.view(0).sides[0].zones.nation.at(-1).card).toBeNull();
  });
});

describe('the end of the game', () => {
  it('gwar.lose-nation: comes the moment that a Nation is empty', () => {
    const table = war({ nation: 1, lost: 5, hand: [command('Gamble', [you('draw'), you('recover', 3)])] }).cast(
      'Gamble',
    );

    expect(table.state.result).toMatchObject({ winners: [1], reason: 'The Nation of North is empty.' });
  });

  it('gwar.end-draw: is a draw if both are emptied together', () => {
    const ruin = command('Ruin', [{ do: 'damage-nation', player: 'both', count: 3 }]);

    expect(war({ nation: 2, hand: [ruin] }, { nation: 2 }).cast('Ruin').state.result.winners).toEqual([]);
    expect(war({ nation: 3, hand: [ruin] }, { nation: 2 }).cast('Ruin').state.result.winners).toEqual([0]);
  });
});
