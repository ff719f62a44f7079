import { describe, expect, it } from 'vitest';
import { gundamWar } from '#shared/gundam-war/game';
import { card, character, them, unit, war } from '../../support/war-table';

const GUARD = unit('Guard', [2, 1, 3]);
const RIDDLE = card('command', 'Riddle', { manual: true, text: 'Something happens.' });
const byHand = (table, effect, target = undefined, self = undefined) =>
  table.send({ type: 'by-hand', effect, target: table.id(target), self: table.id(self) });

describe('a manual card', () => {
  it('stops for its player as it resolves, and what they do is marked and has its consequences', () => {
    const table = war({ hand: [RIDDLE] }, { field: [GUARD] })
      .play('Riddle')
      .pass(2);

    expect(table.asked).toBe('manual 0');
    byHand(table, { do: 'damage', on: 'target', amount: 3 }, 'Guard');
    expect(table.events.at(-1)).toMatchObject({ text: 'Guard is destroyed.', byHand: true });
    expect([table.pass().settle().names(1, 'junkyard'), table.names(0, 'junkyard')]).toEqual([['Guard'], ['Riddle']]);
  });

  it('has a text to play from the Field, through a cut', () => {
    const table = war({ field: [{ ...GUARD, manual: true }], junkyard: [character('Ada')] }).use('Guard', 'manual');

    expect(table.asked).toBe('cut-in 1');
    expect(byHand(table.pass(2), { do: 'set', on: 'target' }, 'Ada', 'Guard').stats('Guard')).toEqual([3, 2, 4]);
  });

  it('cannot reach a card that its player does not see, nor end the game', () => {
    const table = war({ hand: [RIDDLE] }, { hand: [GUARD], nation: 2 })
      .play('Riddle')
      .pass(2);

    expect(() => byHand(table, { do: 'reveal', on: 'target' }, 'Guard')).toThrow('Pick a card whose face you can see.');
    expect(() => byHand(table, them('damage-nation', 2))).toThrow(/would end the game/);
  });

  it('gwar.r-resource: has its Resource cost paid from the top of the Nation, if there is enough', () => {
    const table = war({ hand: [RIDDLE], nation: 3 }).cast('Riddle');

    expect(() => byHand(table, { do: 'pay', count: 4 })).toThrow('It costs 4 Resource, and your Nation has 3 cards.');
    expect(() => byHand(table, { do: 'pay', count: 3 })).toThrow(/would end the game/);
    byHand(table, { do: 'pay', count: 2 });

    expect(table.events.at(-1)).toMatchObject({ text: 'North pays 2 cards as Resource.', byHand: true });
    expect(['nation', 'lost'].map((zone) => table.names(0, zone).length)).toEqual([1, 2]);
  });

  it('counts as a reveal when it names a card in the hand that cannot enter', () => {
    const table = war({ hand: [RIDDLE, character('Ace')] }).cast('Riddle');
    const wish = { type: 'by-hand', effect: { do: 'move', on: 'target', to: 'field' }, target: table.id('Ace') };

    const { events, reveals } = gundamWar.advance(table.state, wish, table.table);

    expect([events.at(-1).text, reveals]).toEqual(['Ace stays where it is. It cannot stand alone.', true]);
  });

  it('of a kind that is not enforced is paid for and put out, one a turn', () => {
    const ace = card('other', 'Ace', { kind: 'ACE', manual: true });
    const table = war({ hand: [ace, ace, GUARD] })
      .cast('Ace')
      .cast('Guard');

    expect(() => table.play('Ace')).toThrow(/this turn’s ACE/);
  });
});

describe('a change by agreement', () => {
  it('can be made at any question, which is then asked again', () => {
    const table = war({ field: [GUARD, unit('Other')] }).until('attack');

    table.amend({ seat: 1, effect: { do: 'roll', on: 'target' }, target: table.id('Guard') });

    expect([table.asked, table.prompt.barred]).toEqual([
      'attack 0',
      [{ card: table.id('Guard'), why: 'It is rolled.' }],
    ]);
  });
});
