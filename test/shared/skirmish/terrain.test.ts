import { describe, expect, it } from 'vitest';
import { at, BASE, battle, north } from '../../support/battle';
import { passRounds, piece } from '../../support/scenario';

/** A suit at 24, 10 facing north, with its enemy far away. */
const among = (terrain, name = 'dom', differences = {}) =>
  battle({ [name]: at(24, 10, north, differences), gm: at(66, 66) }, { terrain });

describe('Normal and Difficult ground', () => {
  it.each(['road', 'track', 'yard', 'field', 'bridge'])('terrain.normal: a %s does not slow a suit', (kind) => {
    expect(
      among([piece(kind, 24, 14)])
        .move('dom', 24, 20)
        .unit('dom').pose.z,
    ).toBe(20);
  });

  it.each(['woods', 'hill', 'ruins', 'rubble', 'marsh', 'shallows'])('terrain.difficult: %s halves a Move', (kind) => {
    expect(
      among([piece(kind, 24, 14)])
        .move('dom', 24, 15)
        .unit('dom').pose.z,
    ).toBe(15);
    expect(() => among([piece(kind, 24, 14)]).move('dom', 24, 15.1)).toThrow('this Move reaches 5 (Halved: ');
  });

  it.each([
    ['entering', 24],
    ['crossing', 15],
    ['leaving', 7],
  ])('terrain.difficult: %s it is enough', (_, z) => {
    expect(() => among([piece('shallows', 24, z, [8, 0.05, 4])]).move('dom', 24, 20)).toThrow('reaches 5');
  });

  it('terrain.difficult, r.halving: the edge of the base counts, but not a mere touch', () => {
    const beside = (gap) => among([piece('shallows', 28 + gap, 15)]);

    expect(
      beside(BASE / 2)
        .move('dom', 24, 20)
        .unit('dom').pose.z,
    ).toBe(20);
    expect(() => beside(BASE / 2 - 0.01).move('dom', 24, 20)).toThrow('reaches 5');
  });

  it('r.halving: a Move is halved once, however many things slow it', () => {
    const table = among([piece('woods', 24, 12), piece('marsh', 24, 14)], 'dom', { wounds: { leg: 1 } });

    expect(() => table.move('dom', 24, 16)).toThrow('reaches 5 (Halved: Woods, Marsh, Leg damage)');
  });

  it('terrain.difficult: a suit on a hill stands at the height of the slope', () => {
    const table = among([piece('hill', 24, 20, [20, 3, 20])]);

    expect(table.move('dom', 24, 12).unit('dom').pose.y).toBeCloseTo(1.23, 1);
    expect(table.move('dom', 24, 17).unit('dom').pose.y).toBe(3);
  });
});

describe('Dangerous ground', () => {
  const mines = [piece('minefield', 24, 17)];

  it('terrain.dangerous: halves a Move, and deals 1 damage with no defence to a suit that ends in it', () => {
    expect(() => among(mines).move('dom', 24, 15.1)).toThrow('reaches 5 (Halved: Minefield)');
    expect(among(mines).move('dom', 24, 15).unit('dom').integrity).toBe(4);
  });

  it('terrain.dangerous: stopping short of it or leaving it is safe', () => {
    expect(among(mines).move('dom', 24, 11.6).unit('dom').integrity).toBe(5);
    expect(
      among([piece('minefield', 24, 8)])
        .move('dom', 24, 15)
        .unit('dom').integrity,
    ).toBe(5);
  });

  it('r.dangerous: a Boost that ends in it hurts, and one that clears it does not', () => {
    expect(among(mines).boost('dom', 24, 17).unit('dom').integrity).toBe(4);
    expect(among(mines).boost('dom', 24, 25).unit('dom').integrity).toBe(5);
  });

  it('r.dangerous: standing or turning in it is safe', () => {
    const table = among([piece('minefield', 24, 10)]).turn('dom', 90);

    expect(passRounds(table, 1).unit('dom').integrity).toBe(5);
  });

  it('r.dangerous, r.score: it can destroy a suit, which the enemy scores', () => {
    const table = among(mines, 'dom', { integrity: 1 }).rolling([6]).move('dom', 24, 15);

    expect(table.unit('dom').status).toBe('destroyed');
    expect(table.side(0).pointsDestroyed).toBe(180);
  });
});

describe('Sheer ground', () => {
  const ravine = [piece('ravine', 24, 15)];

  it('terrain.sheer: only a Boost crosses it', () => {
    expect(() => among(ravine).move('dom', 24, 20)).toThrow('meets Ravine after 1.2 inches. It is Sheer');
    expect(among(ravine).boost('dom', 24, 20).unit('dom').pose.z).toBe(20);
  });

  it('terrain.sheer: no part of a base may stop in it', () => {
    expect(() => among(ravine).boost('dom', 24, 18.5)).toThrow('cannot stop in it');
  });

  it('terrain.sheer: a bridge over deep water can be walked', () => {
    const river = [piece('river', 24, 15), piece('bridge', 24, 15)];

    expect(among(river).move('dom', 24, 20).unit('dom').pose.z).toBe(20);
    expect(among(river).move('dom', 27.4, 17).unit('dom').pose.x).toBe(27.4);
    expect(() => among(river).move('dom', 27.6, 17)).toThrow('meets Deep water');
  });
});

describe('Amphibious', () => {
  it.each(['shallows', 'marsh', 'river', 'pond'])('ability.amphibious: an Acguy wades into %s at full Move', (kind) => {
    const water = [piece(kind, 24, 16.2)];

    expect(among(water, 'acguy').move('acguy', 24, 14).unit('acguy').pose.z).toBe(14);
    expect(() => among(water, 'zaku').move('zaku', 24, 14)).toThrow(/reaches 2|Sheer/);
  });

  it('ability.amphibious: it may Boost into deep water', () => {
    expect(
      among([piece('river', 24, 18)], 'acguy')
        .boost('acguy', 24, 18)
        .unit('acguy').pose.z,
    ).toBe(18);
  });

  it('ability.amphibious: it is no help on dry land', () => {
    expect(() => among([piece('woods', 24, 14)], 'acguy').move('acguy', 24, 14)).toThrow('reaches 2');
    expect(() => among([piece('ravine', 24, 15)], 'acguy').move('acguy', 24, 14)).toThrow('Sheer');
  });
});
