import { describe, expect, it } from 'vitest';
import { north } from '../../support/battle';
import { armoured, bare, clash, duel, PASS, rollsMade } from '../../support/duel';

/** The Gundam fires once, with these dice. */
const fire = (weapon, dom, dice, settings = {}, gundam = {}) =>
  duel({ weapons: [weapon], ...gundam }, dom, settings)
    .rolling(...dice)
    .shoot('gundam', 'dom', weapon);

const integrityOf = (table) => table.unit('dom').integrity;
const ones = (count) => Array(count).fill(1);
const shielded = (shield, differences = {}) => bare({ profile: { shield }, ...differences });
const gifted = (abilities, differences = {}) => bare({ profile: { abilities }, ...differences });

describe('Armour', () => {
  it('shoot.defence-pool, r.block: each Armour die at or above its target blocks a hit', () => {
    const table = fire(
      'low-gun',
      {},
      [
        [4, 4, 4],
        [3, 4, 5],
      ],
      { cover: 'in-cover' },
    );

    expect(integrityOf(table)).toBe(4);
  });

  it('shoot.damage, example.shoot-damage: two unblocked hits at DAM 2 deal 4', () => {
    expect(integrityOf(fire('medium-gun', bare(), [[4, 5]]))).toBe(8);
  });

  it('shoot.critical: each damaging hit at CRIT rolls on the chart', () => {
    const table = fire('medium-gun', bare(), [[6, 6], [1], [3], PASS]);

    expect(table.unit('dom')).toMatchObject({ integrity: 8, wounds: { leg: 1, arm: 1 } });
  });

  it('shoot.assign-blocks: a block cancels one hit, the critical unless the defender says otherwise', () => {
    const table = fire('medium-gun', {}, [
      [4, 6],
      [4, 1],
    ]);

    expect(table.unit('dom')).toMatchObject({ integrity: 3, wounds: { leg: 0, arm: 0, head: 0 } });
  });

  it('shoot.head-damage: the defender rerolls one failed block, and only one', () => {
    const table = fire('low-gun', {}, [[4, 4, 4], [1, 1], [4]], {}, { wounds: { head: 1 } });

    expect(integrityOf(table)).toBe(3);
  });
});

describe('shields', () => {
  it('shoot.shield: a shield counts only against a shooter in the defender’s arc', () => {
    expect(
      integrityOf(
        fire('low-gun', shielded('medium'), [
          [4, 4, 4],
          [5, 5],
        ]).choose('keep'),
      ),
    ).toBe(11);
    expect(integrityOf(fire('low-gun', shielded('medium', { facing: north }), [[4, 4, 4]]))).toBe(9);
  });

  it('example.shoot-shield: a Medium shield’s 5 and 4 are one block, and wear nothing', () => {
    const table = fire('low-gun', shielded('medium'), [
      [4, 4, 1],
      [5, 4],
    ]).choose('keep');

    expect(table.unit('dom')).toMatchObject({ integrity: 11, shield: 3 });
  });

  it.each([
    ['shoot.shield-light', 'light', 1, 6, 2, 20],
    ['shoot.shield-medium', 'medium', 2, 5, 3, 40],
    ['shoot.shield-heavy', 'heavy', 3, 4, 4, 60],
    ['shoot.shield-super-heavy', 'super-heavy', 4, 3, 5, 80],
  ])('%s: a %s shield rolls %i at %i+, has Integrity %i and costs %i', (_, size, dice, on, integrity, points) => {
    const blocking = (face) => fire('low-gun', shielded(size), [[4, 4, 4], [face], ones(dice - 1)]).choose('keep');
    const pointsOf = (dom) => duel({}, dom).state.terms.sheets.dom.points;

    expect(integrityOf(blocking(on))).toBe(10);
    expect(integrityOf(blocking(on - 1))).toBe(9);
    expect(fire('beam-rifle', shielded(size), [[3], [4], ones(dice)]).unit('dom').shield).toBe(integrity - 1);
    expect(pointsOf(shielded(size)) - pointsOf(bare())).toBe(points);
  });

  it('shoot.shield-gone: a broken shield rolls no more', () => {
    const table = fire('low-gun', shielded('medium'), [
      [4, 4, 1],
      [1, 1],
    ]).choose('break');

    table.rolling([4, 4, 1]).shoot('gundam', 'dom', 'low-gun');

    expect(integrityOf(table)).toBe(9);
  });

  it('shoot.shield-gone, r.pen-shield: a shield worn to 0 serves for that attack and no other', () => {
    const table = fire('beam-rifle', shielded('medium', { shield: 1 }), [[3], [4], [5, 1]]);
    expect(table.unit('dom')).toMatchObject({ integrity: 12, shield: 0 });

    table.rolling([3]).shoot('gundam', 'dom', 'beam-rifle');
    expect(integrityOf(table)).toBe(9);
  });

  it('ability.solid-defence, r.solid-defence: shield dice that all fail are all rerolled, once', () => {
    const dom = bare({ profile: { shield: 'medium', abilities: [{ id: 'solid-defence' }] } });

    expect(
      integrityOf(
        fire('low-gun', dom, [
          [4, 4, 1],
          [1, 2],
          [5, 6],
        ]),
      ),
    ).toBe(12);
    expect(
      integrityOf(
        fire('low-gun', dom, [
          [4, 4, 1],
          [1, 2],
          [3, 4],
        ]).choose('keep'),
      ),
    ).toBe(10);
  });

  it('r.solid-defence: the check against Penetration is not rerolled', () => {
    const dom = bare({ profile: { shield: 'medium', abilities: [{ id: 'solid-defence' }] } });

    expect(integrityOf(fire('beam-rifle', dom, [[3], [3]]))).toBe(9);
  });
});

describe('Penetration', () => {
  // The light cannon's only critical is a 6; Armour 2/2+ in the open is one die that blocks any plain hit.
  const against = (hit, block, ...later) =>
    integrityOf(fire('light-cannon', armoured(2, 2), [[hit], [block], ...later]));

  it('tag.penetration: only a weapon with the tag reads the table', () => {
    expect(integrityOf(fire('medium-gun', armoured(2, 2), [[4, 1], [2]]))).toBe(12);
    expect(against(4, 2)).toBe(10);
  });

  it('shoot.penetration-low: a hit of 2 or 3 is blocked on 5+', () => {
    const bazooka = (block) => integrityOf(fire('heavy-bazooka', armoured(2, 2), [[2], [block]]));

    expect([against(3, 4), against(3, 5)]).toEqual([10, 12]);
    expect([bazooka(4), bazooka(5)]).toEqual([7, 12]);
  });

  it.each([4, 5])('shoot.penetration-mid: a hit of %i is blocked on 6', (hit) => {
    expect([against(hit, 5), against(hit, 6)]).toEqual([10, 12]);
  });

  it('shoot.penetration-six: a hit of 6 cannot be blocked', () => {
    expect(against(6, 6, [1], PASS)).toBe(10);
  });

  it('r.pen-target: the table never improves 6+ Armour', () => {
    expect(integrityOf(fire('light-cannon', armoured(2, 6), [[3], [5]]))).toBe(10);
  });

  it('r.pen-target: dice are matched to hits for the least damage', () => {
    const table = fire('beam-gatling', armoured(3, 4), [[2], [3, 4], [6, 5]]);

    expect(integrityOf(table)).toBe(12);
  });

  it('r.natural-one: the table reads the rerolled face', () => {
    const table = fire('light-cannon', { ...armoured(2, 2), facing: north }, [[1], [4], [5]]);

    expect(integrityOf(table)).toBe(10);
  });

  it('shoot.penetration-shield: on 4+ the shield rolls and wears; on 1-3 it does neither', () => {
    const passed = fire('light-cannon', shielded('medium'), [[3], [4], [5, 1]]);
    const failed = fire('light-cannon', shielded('medium'), [[3], [3]]);

    expect(passed.unit('dom')).toMatchObject({ integrity: 12, shield: 2 });
    expect(failed.unit('dom')).toMatchObject({ integrity: 10, shield: 3 });
  });

  it('r.pen-shield: there is no check after a miss, or for a shield that could not be used', () => {
    const flanked = fire('light-cannon', shielded('medium', { facing: north }), [[3]]);

    expect(fire('light-cannon', shielded('medium'), [[2]]).unit('dom').shield).toBe(3);
    expect(flanked.unit('dom')).toMatchObject({ integrity: 10, shield: 3 });
  });
});

describe('energy shields', () => {
  const field = (level, differences = {}) => gifted([{ id: 'i-field', level }], differences);
  const beamShield = (differences) => gifted([{ id: 'beam-shield', level: 2 }], differences);

  it.each([
    ['shoot.energy-light', 1, 6],
    ['shoot.energy-medium', 2, 5],
    ['shoot.energy-heavy', 3, 4],
    ['shoot.energy-super-heavy', 4, 4],
  ])('%s: %i more dice at %i+ against a Beam', (_, level, on) => {
    const blocking = (face) => integrityOf(fire('beam-rifle', field(level), [[3], [face], ones(level - 1)]));
    // A saber's full attack does not penetrate, so the table cannot be what asks for 4+.
    const parrying = (face) =>
      clash({ weapons: ['beam-saber'] }, field(level))
        .charge('gundam', 'dom')
        .rolling([3, 1], [1], [face], ones(level - 1), [1])
        .choose('beam-saber');

    expect([blocking(on - 1), blocking(on)]).toEqual([9, 12]);
    expect([parrying(on - 1), parrying(on)].map(integrityOf)).toEqual([8, 12]);
  });

  it.each([
    ['shoot.penetration-low', 3, 4, []],
    ['shoot.penetration-mid', 4, 5, []],
    ['shoot.penetration-six', 6, 6, [[1], PASS]],
  ])('%s: an energy die blocks a hit of %i on %i+', (_, hit, needs, critical) => {
    expect(integrityOf(fire('beam-rifle', field(3), [[hit], [needs, 1, 1]]))).toBe(12);
    expect(integrityOf(fire('beam-rifle', field(3), [[hit], [needs - 1, 1, 1], ...critical]))).toBe(9);
  });

  it.each([
    ['low-gun', [4, 1, 1], 11],
    ['medium-gun', [4, 1], 10],
    ['high-cannon', [3], 9],
    ['bazooka', [3], 8],
  ])('shoot.classes: a %s is no Beam, and passes through', (weapon, dice, left) => {
    expect(integrityOf(fire(weapon, field(4), [dice], { gap: 24 }))).toBe(left);
  });

  it('ability.i-field: it works from any side, and with damaged arms', () => {
    const table = fire('beam-rifle', field(2, { facing: north, wounds: { arm: 1 } }), [[3], [5, 1]]);

    expect(integrityOf(table)).toBe(12);
  });

  it('ability.beam-shield: it needs the attacker in arc and sound arms', () => {
    expect(integrityOf(fire('beam-rifle', beamShield({}), [[3], [5, 1]]))).toBe(12);
    expect(integrityOf(fire('beam-rifle', beamShield({ facing: north }), [[3]]))).toBe(9);
    expect(integrityOf(fire('beam-rifle', beamShield({ wounds: { arm: 1 } }), [[3]]))).toBe(9);
  });

  it('r.energy: only the best one rolls, with no check and no Shield Break', () => {
    const both = gifted([
      { id: 'i-field', level: 1 },
      { id: 'beam-shield', level: 2 },
    ]);
    const table = fire('beam-rifle', both, [[3], [1, 1]]);

    expect(rollsMade(table)).toEqual(['gundam: Attack', 'dom: Energy shield']);
    expect(integrityOf(table)).toBe(9);
  });
});
