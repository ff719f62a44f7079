import { describe, expect, it } from 'vitest';
import {
  aimed,
  always,
  auto,
  blast,
  clash,
  giving,
  operation,
  rolled,
  sending,
  text,
  them,
  unit,
  war,
  WRECK,
} from '../../support/war-table';

const [A, B] = [unit('A', [4, 1, 4]), unit('B', [1, 2, 2])];
const [X, Y] = [unit('X', [2, 1, 3]), unit('Y', [1, 1, 2])];
const damageOn = (table, ...names) => names.map((name) => table.laid(name).damage ?? 0);

describe('a sortie', () => {
  it('gwar.attack-sortie: the turn player may send squads to both areas at once', () => {
    const table = war({ field: [A, B, X] })
      .until('attack')
      .sortie({ space: ['A'], earth: ['B'] });

    expect(['space', 'earth', 'disposition'].map((zone) => table.names(0, zone))).toEqual([['A'], ['B'], ['X']]);
  });

  it('gwar.defend-sortie: then the other player may', () => {
    const table = war({ field: [A] }, { field: [X, Y] })
      .until('attack')
      .sortie({ space: ['A'] })
      .until('defend', 1);

    expect(() => table.sortie({ space: ['A'] })).toThrow(/only Units from your Disposition Area/);
    expect([table.sortie({ space: ['X'] }).names(1, 'space'), table.moment]).toEqual([['X'], '0 defence after']);
  });

  it('gwar.sortie-terrain: needs aptitude for the area', () => {
    const table = war({ field: [{ ...A, terrain: ['earth'] }] }).until('attack');

    expect(() => table.sortie({ space: ['A'] })).toThrow('A: It has no aptitude for the Space Area.');
    expect(table.sortie({ earth: ['A'] }).names(0, 'earth')).toEqual(['A']);
  });

  it('gwar.sortie-rerolled: is not for a rolled Unit', () => {
    expect(() =>
      war({ field: [rolled(A), B] })
        .until('attack')
        .sortie({ space: ['A'] }),
    ).toThrow('A: It is rolled.');
  });

  it('gwar.squad-order: its player orders each squad, and a Unit goes only once', () => {
    const table = war({ field: [A, B, X] }).until('attack');

    expect(() => table.sortie({ space: ['A'], earth: ['A'] })).toThrow(/each once/);
    expect(table.sortie({ space: ['X', 'A', 'B'] }).names(0, 'space')).toEqual(['X', 'A', 'B']);
  });

  it('gwar.squad-engaged: squads in the same area are engaged', () => {
    const table = clash([A], [X], 'space', { earth: [B], hand: [aimed('Roll', { do: 'roll' }, { place: 'engaged' })] });

    expect(table.prompt.moves.slice(0, -3).map(({ label }) => label)).toEqual(['Play Roll on A', 'Play Roll on X']);
  });
});

describe('Battle Damage', () => {
  it('gwar.t-squad-damage, gwar.damage-engaged: 6 against 3 destroys both defenders and dents the head', () => {
    const table = clash([A, B], [X, Y]);

    expect(
      table.view(null).strikes.map(({ strength, hits }) => [strength, hits.map(({ destroys }) => destroys)]),
    ).toEqual([
      [6, [true, true]],
      [3, [false]],
    ]);
    expect([table.strike().names(1, 'junkyard'), damageOn(table, 'A', 'B'), table.count(1, 'lost')]).toEqual([
      ['X', 'Y'],
      [3, 0],
      0,
    ]);
  });

  it('gwar.squad-strength: is the head’s Melee and the others’ Shooting, none below 0', () => {
    const lost = (...squad) => clash(squad, []).strike().count(1, 'lost');

    expect([lost(A, B), lost(B, A), lost(A, unit('Dud', [0, -3, 1]))]).toEqual([6, 2, 4]);
  });

  it('gwar.squad-rolled: a rolled Unit adds nothing, keeps its place and takes damage', () => {
    const table = clash([rolled(A), B], [X]).strike();

    expect(damageOn(table, 'X', 'A')).toEqual([2, 2]);
  });

  it('gwar.damage-simultaneous: a Unit that is destroyed still deals its damage', () => {
    const table = clash([unit('Glass', [3, 0, 2])], [X]).strike();

    expect([table.names(0, 'junkyard'), table.names(1, 'junkyard')]).toEqual([['Glass'], ['X']]);
  });

  it('gwar.damage-front-to-back: fills each Defence from the head', () => {
    const table = clash([A], [X, Y]).strike();

    expect([table.names(1, 'junkyard'), damageOn(table, 'Y')]).toEqual([['X'], [1]]);
  });

  it('gwar.damage-remaining-defence: earlier damage lets more through', () => {
    expect(
      clash([A], [X, Y], 'space', { hand: [blast(1)] })
        .cast('Blast', 'X')
        .strike()
        .names(1, 'junkyard'),
    ).toEqual(['X', 'Y']);
  });

  const immune = (to) => ({ ...X, abilities: [always('self', { immune: to })] });

  it('gwar.damage-immune: an immune Unit uses up its share, and passes the rest on', () => {
    expect(damageOn(clash([A], [immune('battle'), Y]).strike(), 'X', 'Y')).toEqual([0, 1]);
  });

  it('gwar.damage-not-effect: immunity to enemy effects does not stop its own player’s', () => {
    const table = war({
      field: [unit('Ace', [1, 1, 5], [], { abilities: [always('self', { immune: 'effects' })] })],
      hand: [blast(2)],
    });

    expect(table.cast('Blast', 'Ace').laid('Ace').damage).toBe(2);
  });

  it('gwar.damage-not-effect: is not damage from an enemy effect', () => {
    const table = clash([A], [immune('effects')], 'space', { hand: [blast(9)] }).cast('Blast', 'X');

    expect(damageOn(table, 'X')).toEqual([0]);
    expect(table.strike().names(1, 'junkyard')).toEqual(['X']);
  });

  it('gwar.damage-excess: what is left after the last Unit is lost', () => {
    expect(clash([A, B], [Y]).strike().count(1, 'nation')).toBe(20);
  });

  it('gwar.damage-unopposed, gwar.damage-nation: an unopposed attack moves a card to the Lost Card Pile for each point', () => {
    const table = clash([A], [X], 'earth', { hand: [sending('home')] })
      .cast('Send', 'X')
      .strike();

    expect([table.count(1, 'nation'), table.count(1, 'lost')]).toEqual([16, 4]);
  });

  it('gwar.damage-defender-no-nation: a defending squad never damages a Nation', () => {
    expect(clash([], [X]).strike().count(0, 'nation')).toBe(20);
  });

  it('gwar.damage-auto-d-after: what it triggers waits until every squad has dealt its own', () => {
    const rally = { ...B, abilities: [auto('D', 'hits', [{ do: 'roll', on: { side: 'own', types: ['unit'] } }])] };
    const table = clash([rally], [], 'space', { earth: [A] }).strike();

    expect([table.count(1, 'lost'), table.laid('A').rolled]).toEqual([5, true]);
  });
});

describe('destruction', () => {
  it('gwar.destroy-damage: comes when damage reaches Defence', () => {
    const table = war({ hand: [blast(1), blast(1), blast(1)] }, { field: [X] })
      .cast('Blast', 'X')
      .cast('Blast', 'X');

    expect([table.count(1, 'junkyard'), table.cast('Blast', 'X').count(1, 'junkyard')]).toEqual([0, 1]);
  });

  it('gwar.destroy-zero-defence: or at Defence 0, or by an effect', () => {
    const table = war({ hand: [giving('Rust', { stats: [0, 0, -3] }), WRECK] }, { field: [X, operation('Depot')] });

    expect(table.cast('Rust', 'X').cast('Wreck', 'Depot').names(1, 'junkyard')).toEqual(['X', 'Depot']);
  });

  it('gwar.destroy-pending: the card stays, and its text can be played, until its abolition resolves', () => {
    const table = war(
      { hand: [WRECK] },
      { field: [{ ...X, abilities: [text([them('damage-nation')], { cost: {} })] }] },
    );

    table.play('Wreck', 'X').pass(2);

    expect(table.names(1, 'disposition')).toEqual(['X']);
    expect([table.pass().use('X').settle().count(0, 'lost'), table.names(1, 'junkyard')]).toEqual([1, ['X']]);
  });

  it('gwar.destroy-negate: it can be negated by a cut-in, which clears the damage', () => {
    const table = clash([A], [X], 'space', {}, { hand: [aimed('Save', { do: 'save' }, { state: 'destroyed' })] });

    table.until('cut-in', 1).cast('Save', 'X');

    expect([table.names(1, 'space'), damageOn(table, 'X'), table.laid('X').destroyed]).toEqual([['X'], [0], undefined]);
  });

  it('gwar.abolish-order: battle losses make one cut, in the order that the attacker picks', () => {
    const table = clash([A, B], [X, Y]).pass(2);

    expect(table.asked).toBe('order 0');
    expect(table.choose('1').state.cut).toHaveLength(2);
    expect(table.pass(2).names(1, 'junkyard')).toEqual(['Y', 'X']);
  });
});

describe('the Return Step', () => {
  it('gwar.return: sends both sides’ Units home, rolled', () => {
    const table = clash([B], [Y]).to('return');

    expect([table.names(0, 'disposition'), table.names(1, 'disposition')]).toEqual([['B'], ['Y']]);
    expect([table.laid('B').rolled, table.laid('Y').rolled]).toEqual([true, true]);
  });

  it('gwar.return-terrain: destroys a Unit that is on Earth without aptitude for it', () => {
    const table = clash([{ ...A, terrain: ['space'] }], [], 'earth', { space: [{ ...B, terrain: ['earth'] }] }).to(
      'return',
    );

    expect([table.names(0, 'junkyard'), table.names(0, 'disposition')]).toEqual([['A'], ['B']]);
  });
});
