import { describe, expect, it } from 'vitest';
import { at, BASE, battle, east, north, south } from '../../support/battle';
import { duel, PASS, rollsMade } from '../../support/duel';

describe('the book’s shooting', () => {
  it('example.shoot-arc: only the Dom is in arc, too near for the bazooka, and the vulcans need no Switch', () => {
    const others = { gouf: at(40, 8), zaku: at(8, 8) };
    const table = duel({ weapons: ['heavy-bazooka', 'vulcan'] }, {}, { gap: 8, others });

    expect(() => table.shoot('gundam', 'gouf', 'vulcan')).toThrow('Sight Arc');
    expect(() => table.shoot('gundam', 'zaku', 'vulcan')).toThrow('Sight Arc');
    expect(() => table.shoot('gundam', 'dom', 'heavy-bazooka')).toThrow('minimum of 12');
    expect(table.rolling([1, 1, 1]).shoot('gundam', 'dom', 'vulcan').plans()).toHaveLength(1);
  });

  it('example.shoot-1-vulcans: three hits in the flank finish a damaged Dom', () => {
    const table = duel({ weapons: ['vulcan'] }, { facing: east, integrity: 3 }, { gap: 8 });

    table.rolling([6, 5, 2], [5], [2, 2], [4]).shoot('gundam', 'dom', 'vulcan');

    expect(table.unit('dom').status).toBe('destroyed');
    expect(rollsMade(table).at(-1)).toBe('dom: Destruction Table');
  });

  it('example.shoot-2-gatling: at long range, an Obstructed Gundam blocks all three hits', () => {
    const z = 10 + BASE + 40;
    const table = battle(
      { gouf: at(24, 10, north, { weapons: ['gatling'] }), gundam: at(24, z, south, { integrity: 3 }) },
      { terrain: [{ piece: 'block', at: [24, z - 3], size: [10, 4, 0.5] }] },
    );

    table.rolling([6], [6, 4, 1, 5, 4], [6, 4, 2, 1, 1], [5, 4]).shoot('gouf', 'gundam', 'gatling');

    expect(table.rolls('Attack')[0]).toMatchObject({ needs: [4, 4, 4, 5, 6], outcome: '3 hits' });
    expect(table.unit('gundam')).toMatchObject({ integrity: 3, shield: 3 });
    expect(table.unit('gouf').ammunition).toEqual({ gatling: 'empty' });
  });

  it('example.shoot-3-bazooka: a Shield Break leaves the Gundam on its last Integrity', () => {
    const table = battle(
      { zaku: at(24, 10, north, { weapons: ['heavy-bazooka'] }), gundam: at(24, 34, south, { integrity: 3 }) },
      { askEverything: true },
    );

    table.rolling([5]).shoot('zaku', 'gundam', 'heavy-bazooka');
    table.rolling([4], [5, 4, 3], [5, 2]).choose('check');
    expect(table.unit('gundam').shield).toBe(2);
    // The book's player does not use Solid Defence.
    table.choose('keep').rolling(PASS).choose('break');

    expect(table.unit('gundam')).toMatchObject({ integrity: 1, shield: 0, wounds: { leg: 0, arm: 0, head: 0 } });
    expect(rollsMade(table)).toEqual(['gundam: Morale (last Integrity)']);
  });

  it('example.shoot-sniper: the Zaku I keeps the 5, and then cannot Move', () => {
    const table = battle({
      sniper: at(24, 10, north, { weapons: ['large-beam-rifle'] }),
      guncannon: at(24, 44, south),
    });

    table.rolling([1, 5], [6, 1, 1]).shoot('sniper', 'guncannon', 'large-beam-rifle');

    expect(table.rolls('Attack')[0].outcome).toBe('1 hit');
    expect(() => table.move('sniper', 24, 12)).toThrow('has sniped');
  });
});

describe('the book’s close combat', () => {
  /** The book's player does not use Solid Defence. */
  function firstExchange(integrity) {
    const gm = at(24, 20, north, { weapons: ['beam-saber'], integrity, profile: { abilities: [] } });
    const table = battle({ gm, dom: at(24, 30, north, { integrity: 4 }) }).charge('gm', 'dom');
    return table.rolling([2, 4, 6], [1], [4, 4, 6], [5], [3, 2, 1], [3, 1]).choose('beam-saber');
  }
  const beatenBack = () => firstExchange(3).rolling([5, 6]).choose('keep');

  it('example.melee-1-attack: the Dom blocks both hits of a flank Charge', () => {
    const table = firstExchange(2);

    expect(table.rolls('Advantage')).toEqual([]);
    expect(table.rolls('Reroll')[0].outcome).toBe('2 hits in all');
    expect(table.unit('dom').integrity).toBe(4);
  });

  it('example.melee-1-counter: its punch deals 2, which only a Shield Break lets the GM survive', () => {
    expect(firstExchange(2).rolling([4]).choose('keep').unit('gm').status).toBe('destroyed');
    expect(firstExchange(2).rolling(PASS).choose('break').unit('gm').integrity).toBe(1);
  });

  it('example.melee-1-result: the GM Falls Back facing the Dom, and keeps its nerve on 11 + 1', () => {
    expect(beatenBack().unit('gm')).toMatchObject({ integrity: 1, morale: 'steady', pose: { z: 20, facing: north } });
  });

  it('example.melee-2-one-strike: it charges again, and a One Strike of 6 ends it', () => {
    const table = beatenBack().charge('gm', 'dom').rolling([6], [6, 6, 6], [4]).choose('one-strike');

    expect(table.unit('dom').status).toBe('destroyed');
    expect(table.plans()).toHaveLength(1);
  });
});
