import { describe, expect, it } from 'vitest';
import { at, battle, north, south } from '../../support/battle';
import { bare, blade, duel, gun, gunner, PASS, rollsMade } from '../../support/duel';
import { muster, musterWith, opening, suit } from '../../support/scenario';

describe('Mobile Fighters', () => {
  const bout = (weapon = {}) =>
    battle({
      fighter: at(24, 10, north, bare({ weapons: [blade(weapon)], profile: { move: 8 } })),
      dom: at(24, 20, south, bare()),
    });
  /** Two hits, and a punch that misses. The Dom Falls Back to z = 30. */
  const won = () => bout().rolling([3, 3], [1]).charge('fighter', 'dom');

  it('special.fighter-weapons, r.pursuit: takes only melee weapons, and costs 100 more', () => {
    const armed = (weapon) => musterWith('shining-gundam', { weapons: [weapon] }, [weapon.id]);
    const { problems, points, sheets } = armed(blade());

    expect([problems, points - sheets[0].basePoints]).toEqual([[], 100]);
    expect(armed(gun()).problems[0]).toContain('takes only melee weapons');
  });

  it('special.fighter-actions: three Fast actions, or a Slow and a Fast in either order', () => {
    expect(bout().idle('fighter').idle('fighter').prompt.seat).toBe(0);
    expect(bout().idle('fighter').idle('fighter').idle('fighter').prompt.seat).toBe(1);
    expect(bout().boost('fighter', 30, 10).idle('fighter').prompt.seat).toBe(1);
    expect(bout().idle('fighter').boost('fighter', 30, 10).prompt.seat).toBe(1);
    expect(() => bout().boost('fighter', 30, 10).boost('fighter', 36, 10)).toThrow('That is a Slow action');
  });

  it('special.fighter-attack: one more die, with ACC and CRIT 1 easier', () => {
    const table = bout({ dice: 2, critical: 6 }).rolling([2, 3, 5], [2], [1], [1]).charge('fighter', 'dom');

    expect(table.rolls('Attack')[0].marks).toEqual(['miss', 'hit', 'critical']);
  });

  it('special.fighter-pursuit, r.pursuit: follows any distance for free, with a die more but no Charge', () => {
    const table = won().rolling([3, 3, 1], [1]).choose('pursue');

    expect(rollsMade(table)).toEqual(['fighter: Attack', 'dom: Attack']);
    expect(table.unit('fighter')).toMatchObject({ pose: { z: expect.closeTo(24, 1) }, turn: { actionsLeft: 2 } });
    expect(table.unit('dom').integrity).toBe(8);
  });

  it('special.fighter-pursuit: once a turn, by choice, and never after a draw', () => {
    expect(won().rolling([3, 3, 3], [1]).choose('pursue').prompt.kind).toBe('act');
    expect(won().choose('stay').unit('fighter').pose.z).toBe(14);
    expect(bout().rolling([1, 1], [1], [1]).charge('fighter', 'dom').prompt.kind).toBe('act');
  });
});

describe('SD units', () => {
  const SD = { line: { sd: true } };

  it('special.sd, r.sd: has half the figures, rounded up, and is Small for nothing', () => {
    const figures = { move: 7, boost: 14, integrity: 5, armour: { dice: 3, on: 4 }, shield: null, abilities: [] };
    const [sheet] = musterWith('gm', { ...figures, printedCost: 900 }, ['vulcan'], [{ sd: true }]).sheets;

    expect(sheet).toMatchObject({ move: 4, boost: 7, integrity: 3, armour: { dice: 2, on: 4 }, points: 90 + 10 });
    expect(rollsMade(duel(gunner(), bare(SD)).rolling([4], [1]).shoot('gundam', 'dom', 'gun'))).toContain(
      'gundam: Forced reroll (Small)',
    );
    expect(() => muster('federation', [suit('type-61', [], { sd: true })])).toThrow('has no SD version');
  });

  it('special.sd-aimed: has an Aimed Shot rolled again, once', () => {
    const aimed = (...dice) =>
      duel(gunner(), bare(SD))
        .rolling(...dice)
        .aim('gundam', 'dom', 'gun');

    expect(aimed([6], [2]).prompt.kind).toBe('act');
    expect(aimed([6], [3]).prompt.topic).toBe('choose-part');
  });
});

describe('size, and digging in', () => {
  const having = (...ids) => bare({ profile: { abilities: ids.map((id) => ({ id })) } });
  const shoot = (table, ...dice) => table.rolling(...dice).shoot('gundam', 'dom', 'gun');

  it('ability.large: one miss is rerolled, besides that for a flank', () => {
    expect(shoot(duel(gunner({ dice: 3 }), having('large')), [1, 1, 1], [4]).unit('dom').integrity).toBe(11);
    expect(
      shoot(duel(gunner({ dice: 3 }), { ...having('large'), facing: north }), [1, 1, 1], [4], [4]).unit('dom')
        .integrity,
    ).toBe(10);
  });

  it('ability.small: one hit is rerolled, the critical unless the defender picks another', () => {
    const small = (settings) => duel(gunner({ dice: 2, critical: 6 }), having('small'), settings);
    const asked = shoot(small({ askEverything: true }), [4, 6]);

    expect(shoot(small(), [4, 6], [1]).unit('dom').integrity).toBe(11);
    expect(asked.prompt.seat).toBe(1);
    expect(asked.rolling([1], [1], PASS).choose('die-1').unit('dom').wounds.leg).toBe(1);
  });

  it('ability.small: does not bear on an Aimed Shot', () => {
    expect(duel(gunner(), having('small')).rolling([3]).aim('gundam', 'dom', 'gun').prompt.topic).toBe('choose-part');
  });

  const dugIn = (...more) =>
    duel(gunner({ dice: 3 }), having('dig-in', ...more))
      .endTurn()
      .use('dom', 'dig-in');

  it('ability.dig-in, r.rerolls: every hit is rerolled once, and Small adds nothing', () => {
    expect(shoot(dugIn().endTurn(), [4, 1, 5], [3, 6]).unit('dom').integrity).toBe(11);
    expect(shoot(dugIn('small').endTurn(), [4, 1, 5], [3, 6]).unit('dom').integrity).toBe(11);
  });

  it('ability.dig-in: it lasts, and allows no action but to end it', () => {
    const table = dugIn().endTurn().endTurn();
    expect(() => table.move('dom', 24, 20)).toThrow('is dug in');

    table.use('dom', 'dug-in').move('dom', 24, 20);

    expect(shoot(table, [4, 1, 5]).unit('dom').integrity).toBe(10);
  });
});

describe('Newtypes', () => {
  const [CYBER, NEWTYPE] = [{ traits: ['cyber-newtype'] }, { traits: [], heroics: ['newtype-1'] }];
  const mindOf = (pilot, mind, ...dice) =>
    opening({ federation: [suit('gm', [], { pilot: { rank: 2, health: 4, mind, ...pilot } })] }, ...dice, [6, 1]).unit(
      'a1',
    ).mind;

  it.each([
    ['trait.cyber-newtype', CYBER],
    ['heroic.newtype-1', NEWTYPE],
  ])('%s, r.newtype: sees all round and has no flank, but still pays to turn', (_, pilot) => {
    const table = duel(gunner({}, { facing: south, line: { pilot } }), gunner());
    expect(() => table.move('gundam', 24, 11)).toThrow('reaches 4');

    expect(table.rolling([4]).shoot('gundam', 'dom', 'gun').unit('dom').integrity).toBe(11);
    expect(table.endTurn().rolling([1]).shoot('dom', 'gundam', 'gun').rolls('Reroll')).toEqual([]);
  });

  it('trait.cyber-newtype, r.newtype: starts with D6 less Mind, but never Routed', () => {
    expect(mindOf(CYBER, 4, [3])).toEqual({ now: 1, start: 1 });
    expect(mindOf(CYBER, 1, [6]).now).toBe(-3);
  });

  it('heroic.newtype-1: starts with 1 less Mind, and costs 100', () => {
    const cost = (pilot) => muster('federation', [suit('gm', [], { pilot: { rank: 1, ...pilot } })]).points;

    expect(mindOf(NEWTYPE, 4).now).toBe(3);
    expect(cost(NEWTYPE) - cost({})).toBe(100);
  });
});
