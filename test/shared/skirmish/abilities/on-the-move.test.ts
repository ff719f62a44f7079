import { describe, expect, it } from 'vitest';
import { calm, facing, having, notesOf, tokensOn } from '../../../support/standoff';
import { at, north, south } from '../../../support/battle';
import { blade, downRange, gun } from '../../../support/duel';

const far = { gap: 60 };
const reasonsOf = (table) => table.events.find(({ type }) => type === 'moved').reasons.join('; ');

describe('speed', () => {
  const lit = (differences = {}, settings = {}) =>
    facing(having([{ id: 'afterburner', level: 3 }], differences), calm(), { ...far, ...settings }).use(
      'gundam',
      'afterburner',
    );

  it('ability.afterburner: X more Move and 2X more Boost, with 2 Integrity lost on a 3+ before each', () => {
    expect(() => facing(having([{ id: 'afterburner', level: 3 }]), calm(), far).move('gundam', 24, 15)).toThrow(
      'reaches 8',
    );
    const table = lit();
    expect(() => table.move('gundam', 24, 18)).toThrow('reaches 11');
    expect(reasonsOf(table.rolling(2).move('gundam', 24, 17))).toBe('+3: Afterburner');
    expect(table.unit('gundam').integrity).toBe(12);
    expect(() => table.endTurn().boost('gundam', 24, 40)).toThrow('reaches 22');
    expect(table.rolling(3).boost('gundam', 24, 39).unit('gundam')).toMatchObject({ integrity: 10, pose: { z: 39 } });
  });

  it('r.afterburner: it can burn the unit up where it stands; a turn on the spot and a Drift roll nothing', () => {
    expect(lit({ integrity: 2 }).rolling(3, 6).move('gundam', 24, 12).unit('gundam')).toMatchObject({
      status: 'destroyed',
      pose: { z: 6 },
    });
    expect(lit().turn('gundam', 90).rolls()).toEqual([]);
    const drifted = lit({}, { theatre: 'space' }).rolling(1).move('gundam', 24, 10).endTurn();
    expect([drifted.unit('gundam').pose.z, drifted.rolls()]).toEqual([21, []]);
  });

  it('ability.unwieldy: turning costs 4 and 8', () => {
    const table = facing(having(['unwieldy'], { profile: { move: 10 } }), calm(), far);
    expect(() => table.move('gundam', 31, 6)).toThrow('reaches 6 (−4: turning 90°, doubled for Unwieldy)');
    expect(() => table.move('gundam', 24, 3)).toThrow('reaches 2');
  });

  it('heroic.trans-am: for three rounds, twice the Move and Boost and 2 more damage', () => {
    const table = facing(having([], { heroics: ['trans-am'] }), calm(), { gap: 40 });
    table.endTurn().endTurn().endTurn().endTurn();
    expect(() => table.boost('gundam', 57, 6)).toThrow('reaches 32');
    expect(reasonsOf(table.move('gundam', 24, 22))).toBe('×2: Trans-Am');
    expect(table.rolling(4).shoot('gundam', 'dom', 'gun').unit('dom').integrity).toBe(9);
    expect(() => table.endTurn().move('gundam', 24, 31)).toThrow('reaches 8');
    expect(table.rolling(4).shoot('gundam', 'dom', 'gun').unit('dom').integrity).toBe(8);
  });
});

describe('Flight Mode', () => {
  const flier = having([{ id: 'flight-mode', weapons: ['gun'] }], {
    weapons: [gun(), gun({ id: 'other' })],
    profile: { shield: 'medium' },
  });
  const aloft = (settings = {}) => facing(flier, calm(), { gap: 44, ...settings }).use('gundam', 'flight-mode');
  const nextTurn = (settings = {}) => aloft(settings).idle('gundam').endTurn().drift('gundam', 24, 20);

  it('ability.flight-mode: it flies low at twice its Move, with no shield and only its designated guns', () => {
    const table = aloft();
    expect(table.unit('gundam').altitude).toBe('low');
    expect(() => table.shoot('gundam', 'dom', 'other')).toThrow('Flight Mode');
    expect(() => table.move('gundam', 34, 6)).toThrow('an aircraft turns 60° at most');
    expect(reasonsOf(table.move('gundam', 24, 22))).toBe('×2: Flight Mode');
    expect(table.rolling(1).shoot('dom', 'gundam', 'gun').plans()[0].shieldDenied).toEqual(['Flight Mode']);
    expect(aloft().rolling(4).shoot('gundam', 'dom', 'gun').unit('dom').integrity).toBe(11);
  });

  it('ability.flight-mode: in space it is only faster', () => {
    expect(aloft({ theatre: 'space' }).move('gundam', 24, 22).unit('gundam')).toMatchObject({
      altitude: null,
      pose: { z: 22 },
    });
  });

  it('r.flight-mode: it Drifts once, and then must be renewed or left', () => {
    expect(() => nextTurn().move('gundam', 24, 24)).toThrow('must first renew Flight Mode');
    expect(nextTurn().use('gundam', 'flight-mode').move('gundam', 24, 36).unit('gundam').altitude).toBe('low');
    const left = nextTurn().use('gundam', 'in-flight-mode').unit('gundam');
    expect(left).toMatchObject({ altitude: null, pose: { y: 0, z: 20 }, effects: [], turn: { actionsLeft: 2 } });
  });

  it('r.flight-mode: left to lapse over ground that it cannot stand on, it lands on the nearest that it can', () => {
    const table = nextTurn({ terrain: [{ piece: 'block', at: [24, 20], size: [1, 2, 1] }] }).endTurn();
    const { altitude, pose } = table.unit('gundam');
    expect([altitude, pose.y, tokensOn(table, 'gundam')]).toEqual([null, 0, []]);
    expect(Math.hypot(pose.x - 24, pose.z - 20)).toBeCloseTo(3, 1);
  });
});

describe('Rash', () => {
  const rash = (gap, settings = {}) =>
    facing(having([], { traits: ['rash'], weapons: [gun(), blade(), blade({ id: 'spike' })] }), calm(), {
      gap,
      askEverything: true,
      ...settings,
    });

  it('trait.rash: it must Charge an enemy within a Move or a Boost, with the Advantage and one more die', () => {
    expect(() => rash(6).shoot('gundam', 'dom', 'gun')).toThrow('must Charge first (Rash)');
    expect(() => rash(16).idle('gundam')).toThrow('must Charge first');
    expect(rash(18).idle('gundam').unit('gundam').turn.actionsLeft).toBe(1);

    const table = rash(6).charge('gundam', 'dom').rolling(4, 4).choose('blade');
    expect(notesOf(table)).toMatch(/has the Advantage.*Rash/);
    expect(table.plans()[0].attack.modifiers).toEqual([{ source: 'Rash', value: 1 }]);
  });

  it('r.rash: the owner picks the target, and only the first action is bound', () => {
    const others = { dom2: at(36, 6, south, calm()) };
    expect(rash(6, { others }).boost('gundam', 36, 6).unit('gundam').pose.x).toBe(30);
    expect(rash(18).move('gundam', 24, 12).idle('gundam').prompt.seat).toBe(1);
  });

  it('r.rash: ending the turn makes the Charge for it', () => {
    const table = rash(16, { others: { gm: at(60, 6, north, having([])) } })
      .idle('gm')
      .endTurn();
    expect(notesOf(table)).toContain('gundam must Charge (Rash)');
    expect(table.unit('gundam').pose.z).toBeCloseTo(downRange(16) - 6, 2);
  });
});
