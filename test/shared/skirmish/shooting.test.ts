import { describe, expect, it } from 'vitest';
import { at, battle, east, north, south } from '../../support/battle';
import { bare, downRange, duel, PASS } from '../../support/duel';

const vulcan = { weapons: ['vulcan'] };
const lowGun = { weapons: ['low-gun'] };
const beamRifle = { weapons: ['beam-rifle'] };
const gatling = { weapons: ['gatling'] };

describe('declaring a shot', () => {
  it('shoot.action: it is a Fast action, so a weapon with no reload fires twice', () => {
    const table = duel(lowGun, bare());

    table.rolling([4, 1, 1]).shoot('gundam', 'dom', 'low-gun');
    table.rolling([4, 4, 1]).shoot('gundam', 'dom', 'low-gun');

    expect(table.unit('dom').integrity).toBe(9);
    expect(table.prompt).toEqual({ kind: 'act', seat: 1 });
  });

  it('shoot.action: the weapon must be a gun, in hand and loaded', () => {
    const table = duel({ weapons: ['bazooka', 'low-gun', 'beam-saber'], ammunition: { bazooka: 'empty' } });

    expect(() => table.shoot('gundam', 'dom', 'bazooka')).toThrow('empty');
    expect(() => table.shoot('gundam', 'dom', 'low-gun')).toThrow('not in hand');
    expect(() => table.shoot('gundam', 'dom', 'beam-saber')).toThrow('close combat weapon');
    expect(() => table.shoot('gundam', 'dom', 'gatling')).toThrow('no such weapon');
  });

  it('shoot.action: the target must be in Sight', () => {
    const tower = { piece: 'block', at: [24, 16], size: [12, 9, 1] };

    expect(() => duel({ ...lowGun, facing: east }).shoot('gundam', 'dom', 'low-gun')).toThrow('90° off');
    expect(() => duel(lowGun, {}, { terrain: [tower] }).shoot('gundam', 'dom', 'low-gun')).toThrow('wholly hidden');
  });

  it('r.friendly-fire: a friend is no target', () => {
    const table = duel(lowGun, {}, { others: { gm: at(32, 20) } });

    expect(() => table.shoot('gundam', 'gm', 'low-gun')).toThrow('Pick an enemy');
  });

  it.each([
    [5.9, [1, 1, 1]],
    [6, [1, 1]],
    [24, [1, 1]],
    [24.1, [1, 1, 1]],
  ])('shoot.range-band: at %d inches from a 6-24 gun, the Armour dice are %j', (gap, armour) => {
    const table = duel(lowGun, {}, { gap });

    table.rolling([4, 1, 1], armour).shoot('gundam', 'dom', 'low-gun');

    expect(table.rolls('Armour')[0].faces).toEqual(armour);
  });

  it('shoot.range-limit, example.shoot-limit: a range of 24 reaches 48 and no further', () => {
    const table = duel(lowGun, {}, { gap: 48 }).rolling([4, 1, 1], [1, 1, 4]).shoot('gundam', 'dom', 'low-gun');

    expect(table.unit('dom').integrity).toBe(5);
    expect(() => duel(lowGun, {}, { gap: 48.01 }).shoot('gundam', 'dom', 'low-gun')).toThrow(
      '48.01 inches away; this weapon reaches 48',
    );
  });

  it('shoot.explosive-minimum: an Explosive weapon fires at its minimum range but not inside it', () => {
    const fireFrom = (gap) =>
      duel({ weapons: ['bazooka'] }, {}, { gap })
        .rolling([1])
        .shoot('gundam', 'dom', 'bazooka');

    expect(fireFrom(12).plans()).toHaveLength(1);
    expect(() => fireFrom(11.9)).toThrow('minimum of 12');
  });

  it('r.zero-pool: an Obstructed target takes a one-die weapon’s only die', () => {
    const table = duel(beamRifle, {}, { cover: 'obstructed' });

    expect(() => table.shoot('gundam', 'dom', 'beam-rifle')).toThrow('only die');
  });

  it('r.zero-pool: Armour 1 in the open rolls nothing, unless both pools are agreed to keep a die', () => {
    const thin = bare({ profile: { armour: { dice: 1, on: 5 } } });
    const options = { smallestPool: 1 };
    const fire = (settings, ...dice) =>
      duel(beamRifle, thin, settings)
        .rolling(...dice)
        .shoot('gundam', 'dom', 'beam-rifle');

    expect(fire({}, [3]).unit('dom').integrity).toBe(9);
    expect(fire({ options }, [3], [5]).unit('dom').integrity).toBe(12);
    expect(fire({ options, cover: 'obstructed' }, [3], [4]).unit('dom').integrity).toBe(9);
  });
});

describe('the attack pool', () => {
  const fireGatling = (shots, faces, ...later) =>
    duel(gatling, bare())
      .rolling([shots], faces, ...later)
      .shoot('gundam', 'dom', 'gatling');

  /** ACC 2+ and CRIT 3+ leave room to see both targets move. */
  const chainGun = (dice) => ({
    ...{ id: 'chain-gun', name: 'Chain gun', kind: 'ranged', class: 'medium-calibre', mount: 'carried', tags: [] },
    ...{ dice, accuracy: 2, critical: 3, range: [0, 24], damage: 1, points: 0, look: 'gatling' },
  });
  function lastDieShowing(place, face, ...later) {
    const table = duel({ weapons: [chainGun(place)] }, bare());
    table.rolling(Array(place - 1).fill(1), [face], ...later).shoot('gundam', 'dom', 'chain-gun');
    return table.rolls('Attack')[0].marks.at(-1);
  }

  it('shoot.attack-pool: each Shot is a die that hits at or above ACC', () => {
    const table = duel(lowGun, bare()).rolling([3, 4, 5]).shoot('gundam', 'dom', 'low-gun');

    expect(table.unit('dom').integrity).toBe(10);
  });

  it('shoot.natural-six: a 6 hits even when modifiers would ask for more', () => {
    const table = duel({ ...gatling, wounds: { arm: 1 } }, bare());

    table.rolling([6], [1, 1, 1, 5, 6, 6]).shoot('gundam', 'dom', 'gatling');

    expect(table.unit('dom').integrity).toBe(10);
  });

  it('shoot.random-shots: the number of Shots is rolled first, and the pool modified after', () => {
    const table = duel(gatling, bare(), { cover: 'obstructed' });

    table.rolling([3], [4, 4]).shoot('gundam', 'dom', 'gatling');
    expect(table.unit('dom').integrity).toBe(10);
    expect(fireGatling(3, [4, 4, 4]).unit('dom').integrity).toBe(9);
  });

  it('shoot.random-shots: one Shot at an Obstructed target is no attack, but empties the gun', () => {
    const table = duel(gatling, bare(), { cover: 'obstructed' }).rolling([1]).shoot('gundam', 'dom', 'gatling');

    expect(table.unit('dom').integrity).toBe(12);
    expect(() => table.shoot('gundam', 'dom', 'gatling')).toThrow('empty');
  });

  it.each([
    ['r.extra-dice: the third die keeps ACC 2+ and CRIT 3+', 3, 2, 3],
    ['shoot.fourth-die: ACC 2+ and CRIT 3+ are each 1 harder', 4, 3, 4],
    ['shoot.fifth-die: ACC 2+ and CRIT 3+ are each 2 harder', 5, 4, 5],
  ])('%s', (_, place, hit, critical) => {
    expect(lastDieShowing(place, hit - 1)).toBe('miss');
    expect(lastDieShowing(place, hit)).toBe('hit');
    expect(lastDieShowing(place, critical, [1], PASS)).toBe('critical');
  });

  it.each([6, 7])('shoot.sixth-die: die %i is 3 harder, and never a critical', (place) => {
    expect([4, 5, 6].map((face) => lastDieShowing(place, face))).toEqual(['miss', 'hit', 'hit']);
  });

  it('r.gatling: a printed CRIT of 6 stands, but not on the fourth die', () => {
    expect(fireGatling(1, [6], [1], PASS).unit('dom').wounds.leg).toBe(1);
    expect(fireGatling(4, [1, 1, 1, 6]).rolls('Damage Chart')).toEqual([]);
  });

  it('shoot.low-calibre: a 6 is a plain hit', () => {
    const table = duel(lowGun, bare()).rolling([6, 6, 6]).shoot('gundam', 'dom', 'low-gun');

    expect(table.unit('dom')).toMatchObject({ integrity: 9, wounds: { leg: 0, arm: 0, head: 0 } });
  });

  it('shoot.arm-damage: a damaged arm needs 5+', () => {
    const table = duel({ ...lowGun, wounds: { arm: 1 } }, bare());

    table.rolling([4, 4, 5]).shoot('gundam', 'dom', 'low-gun');

    expect(table.unit('dom').integrity).toBe(11);
  });

  it('r.acc-five: a face that would be a critical but misses is nothing', () => {
    const table = duel({ weapons: ['heavy-bazooka'], wounds: { arm: 1 } }, bare());

    table.rolling([4]).shoot('gundam', 'dom', 'heavy-bazooka');

    expect(table.unit('dom').integrity).toBe(12);
  });
});

describe('rerolls', () => {
  const standingOn = (height) => ({ terrain: [{ piece: 'block', at: [24, 6], size: [6, height, 6] }] });

  it('shoot.flank: a shot from outside the target’s arc rerolls one miss', () => {
    const table = battle({ gundam: at(24, 10, north, vulcan), dom: at(24, 22, north) });

    table.rolling([6, 5, 2], [5], [2, 2]).shoot('gundam', 'dom', 'vulcan');

    expect(table.unit('dom').integrity).toBe(2);
  });

  it('shoot.flank: the flank begins past 60°', () => {
    const fireAt = (facing, ...dice) =>
      duel(lowGun, bare({ facing }))
        .rolling(...dice)
        .shoot('gundam', 'dom', 'low-gun');

    expect(fireAt(south + 60, [1, 1, 1]).unit('dom').integrity).toBe(12);
    expect(fireAt(south + 61, [1, 1, 1], [4]).unit('dom').integrity).toBe(11);
  });

  it('shoot.elevation: a shooter 2 inches above its target rerolls one miss', () => {
    const high = duel(lowGun, bare(), standingOn(2)).rolling([1, 1, 1], [4]).shoot('gundam', 'dom', 'low-gun');
    const low = duel(lowGun, bare(), standingOn(1.9)).rolling([1, 1, 1]).shoot('gundam', 'dom', 'low-gun');

    expect(high.unit('dom').integrity).toBe(11);
    expect(low.unit('dom').integrity).toBe(12);
  });

  it('shoot.elevation: shooting upwards gains nothing', () => {
    const terrain = [{ piece: 'block', at: [24, downRange(12)], size: [5, 2, 5] }];
    const table = duel(lowGun, bare(), { terrain }).rolling([1, 1, 1]).shoot('gundam', 'dom', 'low-gun');

    expect(table.rolls('Reroll')).toEqual([]);
  });

  it('shoot.cumulative: two sources reroll two misses', () => {
    const table = duel(lowGun, bare({ facing: north }), standingOn(2));

    table.rolling([1, 1, 1], [4], [4]).shoot('gundam', 'dom', 'low-gun');

    expect(table.unit('dom').integrity).toBe(10);
  });

  it('shoot.cumulative: the die lost in the open and the die gained out of range cancel', () => {
    const table = duel(lowGun, {}, { gap: 30 }).rolling([4, 1, 1], [1, 1, 1]).shoot('gundam', 'dom', 'low-gun');

    expect(table.plans()[0].armour.modifiers).toEqual([
      { source: 'Unobstructed', value: -1 },
      { source: 'Out of range', value: 1 },
    ]);
  });

  it('r.rerolls: no die is rerolled twice', () => {
    const table = duel(beamRifle, bare({ facing: north }), standingOn(2));

    table.rolling([1], [2]).shoot('gundam', 'dom', 'beam-rifle');

    expect(table.rolls('Reroll')).toHaveLength(1);
  });

  it('r.extra-dice: a reroll keeps its die’s target', () => {
    const table = duel(gatling, bare({ facing: north }));

    table.rolling([4], [4, 4, 4, 1], [4]).shoot('gundam', 'dom', 'gatling');

    expect(table.unit('dom').integrity).toBe(9);
  });
});
