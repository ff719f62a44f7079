import { describe, expect, it } from 'vitest';
import { USUAL_STOPS } from '#shared/gundam-war/stops';
import {
  auto,
  blast,
  card,
  carrying,
  character,
  command,
  FILLER,
  g,
  giving,
  operation,
  rolled,
  SCOUT,
  sending,
  unit,
  war,
  you,
} from '../../support/war-table';

const GUARD = unit('Guard', [2, 1, 3]);
const other = (each) => ({ ...each, name: 'Other', number: 'Other' });

/** Every Free Timing of seat 1's coming turn. */
function timingsOf(table) {
  const seen = new Set();
  for (table.nextTurn(); table.state.seat === 1; table.idle()) seen.add(table.moment.slice(2));
  return [...seen];
}

describe('a turn', () => {
  it('gwar.turn-order, gwar.phase-battle, gwar.phase-battle-always: has its phases and all four steps, even with no attack', () => {
    const phases = new Set(timingsOf(war({})).map((timing) => timing.split(' ')[0]));

    expect([...phases]).toEqual(['reroll', 'draw', 'disposition', 'attack', 'defence', 'damage', 'return']);
  });

  it('gwar.phase-free-before, gwar.phase-disposition-no-fixed: has a Free Timing on each side of a fixed effect, but for two phases', () => {
    const both = (...phases) => phases.flatMap((phase) => [`${phase} before`, `${phase} after`]);

    expect(timingsOf(war({}))).toEqual([
      'reroll after',
      ...both('draw'),
      'disposition after',
      ...both('attack', 'defence', 'damage', 'return'),
    ]);
  });

  it('gwar.phase-timings: a step starts, has its fixed effect, and then a Free Timing', () => {
    const herald = unit('Herald', [2, 1, 1], [], {
      abilities: [auto('D', 'damage-step', [{ do: 'alter', on: 'self', gain: { stats: [1, 0, 0] } }])],
    });
    const table = war({ field: [herald] }).fight({ space: ['Herald'] });

    expect([table.stats('Herald')[0], table.count(1, 'lost')]).toEqual([3, 0]);
    expect([table.pass(2).moment, table.count(1, 'lost')]).toEqual(['0 damage after', 3]);
  });

  it('gwar.fixed-effect, gwar.fixed-no-cut-in, gwar.phase-draw: the turn player draws 1, unasked and with no cut', () => {
    const table = war({}, { hand: [SCOUT] }, 'draw', 'before').pass(2);

    expect([table.asked, table.moment, table.count(0, 'hand'), table.count(1, 'hand')]).toEqual([
      'priority 0',
      '0 draw after',
      1,
      1,
    ]);
  });

  it('gwar.phase-reroll: the turn player’s cards are rerolled, and no others', () => {
    const table = war({ field: [rolled(GUARD)] }, { field: [rolled(other(GUARD)), rolled(g())] }).nextTurn();

    expect(['Guard', 'Other', 'blue G'].map((name) => table.laid(name).rolled)).toEqual([true, undefined, undefined]);
  });

  it('gwar.phase-disposition: only the turn player plays G, Units, Characters and Operations, and only then', () => {
    const side = { hand: [g(), other(GUARD), character('Ada'), operation('Depot')], field: [GUARD] };
    const plays = (table) => table.prompt.moves.filter((move) => move.command.type === 'play').length;

    expect([plays(war(side)), plays(war(side, {}, 'attack', 'before')), plays(war({}, side).pass())]).toEqual([
      4, 0, 0,
    ]);
  });

  it('gwar.timing-own-enemy: "own" and "enemy" say whose turn it is', () => {
    const timed = (turn) => command(turn, [you('draw')], { timing: { turn, phase: 'defence' } });
    const hand = [timed('own'), timed('enemy')];
    const table = war({ hand }, { hand }, 'defence', 'after');

    expect([table.prompt.moves[0].label, table.pass().prompt.moves[0].label]).toEqual(['Play own', 'Play enemy']);
    expect(() => table.play('own')).toThrow('Its timing is: Your Defence Step.');
  });
});

describe('the end of a turn', () => {
  const atEnd = (effects) => operation('Dusk', [auto('D', 'turn-end', effects)]);

  it('gwar.end-damage-reset: clears damage first', () => {
    const table = war(
      { hand: [blast(2)], field: [atEnd([{ do: 'damage', on: { types: ['unit'] }, amount: 2 }])] },
      { field: [GUARD] },
    );

    expect(table.cast('Blast', 'Guard').nextTurn().names(1, 'disposition')).toEqual(['Guard']);
    expect(table.laid('Guard').damage).toBeUndefined();
  });

  it('gwar.end-effects: then resolves what is due, before the hand is counted', () => {
    const table = war({ hand: Array(6).fill(FILLER), field: [atEnd([you('draw')])] }).until('discard');

    expect([table.state.turn, table.count(0, 'hand')]).toEqual([3, 7]);
  });

  it('gwar.end-hand-limit: the turn player discards to 6, and the Hangar does not count', () => {
    const table = war({ hand: [...Array(7).fill(FILLER), GUARD], hangar: [g()] }, { hand: Array(8).fill(FILLER) });

    table.until('discard').pick('Guard', 'Filler');

    expect([table.names(0, 'junkyard'), table.count(0, 'hand'), table.count(1, 'hand')]).toEqual([
      ['Guard', 'Filler'],
      6,
      8,
    ]);
  });

  it('gwar.end-expire: this turn’s effects expire last, and the turn passes', () => {
    const table = war({ hand: [giving('Boost', { stats: [1, 1, 1] }), ...Array(7).fill(FILLER)], field: [GUARD] }).cast(
      'Boost',
      'Guard',
    );

    expect(table.until('discard').stats('Guard')).toEqual([3, 2, 4]);
    expect([table.idle().stats('Guard'), table.moment]).toEqual([[2, 1, 3], '1 reroll after']);
  });
});

describe('playing cards', () => {
  it('gwar.play-source: they come from the hand or the Hangar, and nowhere else', () => {
    const table = war({ hand: [g()], hangar: [SCOUT], junkyard: [GUARD] })
      .cast('Scout')
      .cast('blue G');

    expect(() => table.play('Guard')).toThrow(/no such card/);
  });

  it.each([
    ['gwar.play-one-unit', unit('First'), undefined],
    ['gwar.play-one-character', character('First'), 'Ship'],
    ['gwar.play-one-operation', operation('First'), undefined],
    ['gwar.play-one-g', card('g', 'First'), undefined],
  ])('%s: one in each turn', (_, first, host) => {
    const table = war({ hand: [first, other(first)], field: [unit('Ship', [1, 1, 1], ['cruiser'])] }).cast(
      'First',
      host,
    );

    expect(() => table.play('Other', host)).toThrow(/already had this turn’s/);
    expect(table.nextTurn().until('disposition', 0).cast('Other', host).names(0, 'disposition')).toContain('Other');
  });

  it('gwar.play-enter-field: a card is on the Field only once its play resolves', () => {
    const table = war({ hand: [g()] }).play('blue G');

    expect([table.power(0), table.pass(2).power(0)]).toEqual([{}, { blue: 1 }]);
  });

  it('gwar.play-unit-rolled, gwar.play-others-rerolled: only a Unit enters rolled', () => {
    const table = war({ hand: [GUARD, g(), operation('Depot')] })
      .cast('Guard')
      .cast('blue G')
      .cast('Depot');

    expect(['Guard', 'blue G', 'Depot'].map((name) => table.laid(name).rolled)).toEqual([true, undefined, undefined]);
  });

  it('gwar.play-command: any number of Commands, each at its timing', () => {
    const table = war({ hand: [SCOUT, SCOUT, command('Late', [you('draw')], { timing: { phase: 'damage' } })] })
      .cast('Scout')
      .cast('Scout');

    expect(() => table.play('Late')).toThrow(/Damage Calculation Step/);
    expect(table.to('damage').cast('Late').count(0, 'junkyard')).toBe(3);
  });

  it('gwar.play-command-junkyard: a Command goes to its owner’s Junkyard, whoever played it', () => {
    const table = war({ hand: [sending('hangar', { in: 'junkyard' })] }, { junkyard: [SCOUT] })
      .cast('Send', 'Scout')
      .cast('Scout');

    expect([table.count(0, 'hand'), table.names(1, 'junkyard')]).toEqual([1, ['Scout']]);
  });
});

describe('set cards', () => {
  const ADA = character('Ada', [1, 2, 1]);
  const clamp = operation('Clamp', [], { setOn: { types: ['unit'] }, stats: [-1, 0, 0] });

  it('gwar.set-target: are played onto a card in a Disposition Area', () => {
    const quick = character('Ada', [1, 1, 1], ['quick']);
    const table = war({ hand: [quick], field: [GUARD], space: [other(GUARD)] }, {}, 'damage', 'before');

    expect(() => table.play('Ada', 'Other')).toThrow(/not a legal target/);
    expect(table.cast('Ada', 'Guard').hostOf('Ada')).toBe('Guard');
  });

  it('gwar.set-target-lost: fail if it leaves that area first', () => {
    const table = war({ hand: [ADA], field: [GUARD] }, { hand: [sending('space')] });

    expect(table.play('Ada', 'Guard').cast('Send', 'Guard').names(0, 'junkyard')).toEqual(['Ada']);
  });

  it('gwar.set-group: sortie, roll and reroll with their Unit', () => {
    const table = war({ field: [carrying(GUARD, ADA)] }).fight({ earth: ['Guard'] });

    expect(table.names(0, 'earth')).toEqual(['Guard', 'Ada']);
    expect(table.to('return').laid('Ada').rolled).toBe(true);
    expect(table.nextTurn().nextTurn().laid('Ada').rolled).toBeUndefined();
  });

  it('gwar.set-modifiers: add their modifications to it, whoever set them', () => {
    const table = war({ hand: [clamp] }, { field: [carrying(GUARD, ADA)] }).cast('Clamp', 'Guard');

    expect(table.stats('Guard')).toEqual([2, 3, 4]);
  });

  it('gwar.set-group-destroyed: go with it when it is destroyed', () => {
    const table = war({ hand: [clamp, blast(4)] }, { field: [carrying(GUARD, ADA)] })
      .cast('Clamp', 'Guard')
      .cast('Blast', 'Guard');

    expect([table.names(1, 'junkyard'), table.names(0, 'junkyard')]).toEqual([
      ['Guard', 'Ada'],
      ['Blast', 'Clamp'],
    ]);
  });

  it('gwar.set-one-character: a Unit takes one Character', () => {
    expect(() => war({ hand: [character('Bo')], field: [carrying(GUARD, ADA)] }).play('Bo', 'Guard')).toThrow(
      'Guard already has a Character.',
    );
  });

  it('gwar.set-own-unit: a Character boards only its player’s Unit', () => {
    expect(() => war({ hand: [ADA], field: [g()] }, { field: [GUARD] }).play('Ada', 'Guard')).toThrow(
      /nothing in a Disposition Area/,
    );
  });

  it('gwar.set-character-unique: a Character cannot be played while a namesake is on either Field', () => {
    const table = war(
      { hand: [{ ...ADA, number: 'Ada 2' }], field: [other(GUARD)] },
      { field: [carrying(GUARD, ADA)] },
    );

    expect(() => table.play('Ada', 'Other')).toThrow(/Character of that name/);
  });
});

describe('stops', () => {
  const usual = (table) => Object.assign(table, { stops: [USUAL_STOPS, USUAL_STOPS] });

  it('let a quiet turn go by with no question', () => {
    const table = usual(war({ hand: [g(), FILLER] }, { hand: [SCOUT] }))
      .play('blue G')
      .pass();

    expect([table.asked, table.state.turn]).toEqual(['disposition 1', 4]);
  });

  it('ask about a Unit whatever the hand holds, unless the player does not bluff', () => {
    const askedWith = (hand, stops) =>
      Object.assign(war({ hand: [GUARD] }, { hand }), { stops: [stops, stops] }).play('Guard').asked;

    expect([askedWith([FILLER], ['bluff']), askedWith([FILLER], []), askedWith([SCOUT], [])]).toEqual([
      'cut-in 1',
      'disposition 0',
      'cut-in 1',
    ]);
  });

  it('stop where a text on the Field has its moment', () => {
    const table = usual(war({ field: [unit('Tender', [0, 0, 1], [['resupply', 1]])] }))
      .pass()
      .sortie({ space: ['Tender'] });

    expect(table.moment).toBe('0 return before');
  });

  it('are passed by for the rest of a turn that is ended, but a defence is still asked for', () => {
    const table = war({ field: [GUARD] }, { field: [other(GUARD)], hand: [SCOUT] }).pass();

    table
      .send({ type: 'pass', until: 'turn-end' })
      .until('attack')
      .sortie({ space: ['Guard'] })
      .pass(2);

    expect(table.asked).toBe('defend 1');
  });
});
