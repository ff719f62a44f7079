import { describe, expect, it } from 'vitest';
import { at, BASE, east, north, south, west } from '../../support/battle';
import { armoured, bare, clash, downRange, duel, PASS, rollsMade } from '../../support/duel';

const integrities = (table, ...names) => names.map((name) => table.unit(name).integrity);

describe('Blast and Spray', () => {
  /** A unit this far to the east of the target, looking away from it unless told otherwise. */
  const beside = (gap, unit = bare(), facing = east) => at(24 + BASE + gap, downRange(12), facing, unit);
  const bazooka = (others, dice, dom = bare(), gundam = {}) =>
    duel({ weapons: ['heavy-bazooka'], ...gundam }, dom, { others })
      .rolling(...dice)
      .shoot('gundam', 'dom', 'heavy-bazooka');

  it('tag.blast: a unit within 6 takes half the damage, rounded down, and no critical', () => {
    const near = bazooka({ dom2: beside(6) }, [[6], [1], PASS]);

    expect(near.unit('dom2')).toMatchObject({ integrity: 10, wounds: { leg: 0, arm: 0, head: 0 } });
    expect(integrities(bazooka({ dom2: beside(6.1) }, [[3]]), 'dom', 'dom2')).toEqual([7, 12]);
  });

  it('tag.blast: there is none unless the target is damaged', () => {
    const table = bazooka({ dom2: beside(1) }, [[3], [5]], armoured(2, 4));

    expect(integrities(table, 'dom', 'dom2')).toEqual([12, 12]);
  });

  it('r.blast: it is one plain hit, met by the whole Armour at its own target', () => {
    const splashed = (...dice) => bazooka({ dom2: beside(1, armoured(2, 3)) }, [[3], dice]).unit('dom2').integrity;

    expect([splashed(2, 2), splashed(2, 3)]).toEqual([10, 12]);
  });

  it('r.blast: the shooter’s Head damage helps only the unit it shot at', () => {
    const table = bazooka({ dom2: beside(1, armoured(1, 3)) }, [[3], [2]], bare(), { wounds: { head: 1 } });

    expect(table.unit('dom2').integrity).toBe(10);
  });

  it('r.blast: friends are hit, and it does not chain', () => {
    const table = bazooka({ gm: beside(5), dom2: beside(12) }, [[3]]);

    expect(integrities(table, 'gm', 'dom2')).toEqual([10, 12]);
  });

  it('r.blast: it follows the damage after a Shield Break, and is not capped by Integrity', () => {
    const broken = bazooka({ dom2: beside(1) }, [[3], [4], [1]], bare({ profile: { shield: 'light' } })).choose(
      'break',
    );
    const overkilled = bazooka({ dom2: beside(1) }, [[3], [6], PASS], bare({ integrity: 1 }));

    expect(broken.unit('dom2').integrity).toBe(11);
    expect(overkilled.unit('dom2').integrity).toBe(10);
  });

  it('tag.blast-shield: a shield helps only if the first target is in its arc', () => {
    const guard = bare({ profile: { shield: 'medium' } });
    const facingTheBlast = bazooka({ dom2: beside(1, guard, west) }, [[3], [5, 1]]);
    const facingTheShooter = bazooka({ dom2: beside(1, guard, south) }, [[3]]);

    expect(facingTheBlast.unit('dom2')).toMatchObject({ integrity: 12, shield: 3 });
    expect(facingTheShooter.unit('dom2').integrity).toBe(10);
  });

  it('tag.spray: it splashes like Blast, but spares the shooter', () => {
    const others = { dom2: at(32, downRange(6), east, bare()) };
    const fire = (weapon, dice) =>
      duel(bare({ weapons: [weapon] }), bare(), { gap: 6, others })
        .rolling(dice)
        .shoot('gundam', 'dom', weapon);

    expect(integrities(fire('shotgun', [4, 4]), 'gundam', 'dom', 'dom2')).toEqual([12, 8, 10]);
    expect(integrities(fire('rockets', [5, 5, 1]), 'gundam', 'dom', 'dom2')).toEqual([10, 8, 10]);
  });
});

describe('ammunition', () => {
  const fire = (weapon, dice, dom = bare()) =>
    duel({ weapons: [weapon] }, dom)
      .rolling(...dice)
      .shoot('gundam', 'dom', weapon);

  it('shoot.reload-after: a hit and a miss both empty the weapon', () => {
    for (const face of [1, 3])
      expect(() => fire('bazooka', [[face]]).shoot('gundam', 'dom', 'bazooka')).toThrow('empty');
  });

  it('tag.reload-quick: a Fast action readies it for the next', () => {
    const table = duel({ weapons: ['bazooka'], ammunition: { bazooka: 'empty' } }, bare());

    table.reload('gundam', 'bazooka').rolling([3]).shoot('gundam', 'dom', 'bazooka');

    expect(table.unit('dom').integrity).toBe(8);
  });

  it('tag.reload-slow, example.shoot-reload: it takes the whole of the next activation', () => {
    const table = fire('heavy-bazooka', [[1]]);
    expect(() => table.reload('gundam', 'heavy-bazooka')).toThrow('Slow action');
    expect(() => table.shoot('gundam', 'dom', 'heavy-bazooka')).toThrow('empty');

    table.endTurn().endTurn().reload('gundam', 'heavy-bazooka');
    expect(table.prompt.seat).toBe(1);

    table.endTurn().rolling([3]).shoot('gundam', 'dom', 'heavy-bazooka');
    expect(table.unit('dom').integrity).toBe(7);
  });

  it('r.reload: one action readies one weapon, which must be equipped', () => {
    const ammunition = { rockets: 'empty', bazooka: 'empty', gatling: 'empty' };
    const table = duel({ weapons: ['bazooka', 'gatling', 'rockets'], ammunition }).reload('gundam', 'rockets');

    expect(() => table.shoot('gundam', 'dom', 'bazooka')).toThrow('empty');
    expect(() => table.reload('gundam', 'gatling')).toThrow('not in hand');
  });

  it('tag.disposable: it is gone after one use, even a miss', () => {
    const table = fire('sturmfaust', [[1]]);

    expect(() => table.shoot('gundam', 'dom', 'sturmfaust')).toThrow('used up');
    expect(() => table.reload('gundam', 'sturmfaust')).toThrow('used up');
  });

  it('tag.limited-ammo: it is spent only when every die shows 1', () => {
    expect(() => fire('shotgun', [[1, 1]]).shoot('gundam', 'dom', 'shotgun')).toThrow('used up');
    expect(fire('shotgun', [[1, 2]]).unit('gundam').ammunition).toEqual({});
  });

  it('r.ammo: the 1s are judged after rerolls', () => {
    const flanked = bare({ facing: north });

    expect(fire('shotgun', [[1, 1], [2]], flanked).unit('gundam').ammunition).toEqual({});
    expect(fire('shotgun', [[2, 1], [1]], flanked).unit('gundam').ammunition).toEqual({ shotgun: 'spent' });
  });
});

describe('Multi-Target', () => {
  const others = {
    dom2: at(38, 22, south, bare()),
    dom3: at(10, 22, south, bare()),
    dom4: at(50, 30, south, bare()),
  };
  const split = (shares, dice = [], weapon = 'mlrs') => {
    const targets = Object.entries(shares).map(([unit, shots]) => ({ unit, shots }));
    return duel({ weapons: [weapon] }, bare(), { others })
      .rolling(...dice)
      .send({ type: 'shoot', unit: 'gundam', weapon, targets });
  };

  it('tag.multi-target: the Shots are shared among up to three targets in one action', () => {
    const table = split({ dom: 2, dom2: 1, dom3: 2 }, [[5, 5], [5], [1, 1]]);

    expect(integrities(table, 'dom', 'dom2', 'dom3')).toEqual([8, 10, 12]);
    expect(table.unit('gundam').turn.actionsLeft).toBe(1);
  });

  it('tag.multi-target: not four targets, not more or fewer Shots than it has, and not without the tag', () => {
    expect(() => split({ dom: 2, dom2: 1, dom3: 1, dom4: 1 })).toThrow('3 at most');
    expect(() => split({ dom: 3, dom2: 3 })).toThrow('exactly 5');
    expect(() => split({ dom: 2, dom2: 2 })).toThrow('exactly 5');
    expect(() => split({ dom: 2, dom2: 1 }, [], 'rockets')).toThrow('cannot split');
  });

  it('r.rerolls: a source rerolls one die of the whole action, at the first target that is missed', () => {
    const flanked = { dom2: at(38, 22, north, bare()), dom3: at(10, 22, north, bare()) };
    const shares = (first, second) => [
      { unit: 'dom2', shots: first },
      { unit: 'dom3', shots: second },
    ];
    const rerolls = (...dice) =>
      duel({ weapons: ['mlrs'] }, bare(), { others: flanked })
        .rolling(...dice)
        .send({ type: 'shoot', unit: 'gundam', weapon: 'mlrs', targets: shares(1, 4) })
        .rolls('Reroll');

    expect(rerolls([1], [1], [1, 1, 1, 1])).toHaveLength(1);
    expect(rerolls([5], [1, 1, 1, 1], [1])).toHaveLength(1);
  });

  it('r.extra-dice: dice are counted across the targets', () => {
    const table = split({ dom: 3, dom2: 2 }, [
      [5, 1, 1],
      [5, 6],
    ]);

    expect(integrities(table, 'dom', 'dom2')).toEqual([10, 10]);
  });
});

describe('Sniper', () => {
  const rifle = { table: 'beam-rifle', sniper: true };
  const sniper = (settings = {}) => duel({ weapons: [rifle] }, bare(), { gap: 20, ...settings });

  it('tag.sniper: standing still, it rolls two dice and keeps the higher, then may not move', () => {
    const table = sniper().rolling([3, 4]).shoot('gundam', 'dom', 'beam-rifle');

    expect(table.unit('dom').integrity).toBe(9);
    expect(() => table.move('gundam', 24, 8)).toThrow('has sniped');
    expect(() => table.turn('gundam', east)).toThrow('has sniped');
    expect(table.endTurn().endTurn().move('gundam', 24, 8).unit('gundam').pose.z).toBe(8);
  });

  it('r.sniper: a Move or a turn on the spot leaves one die', () => {
    for (const table of [sniper().move('gundam', 24, 8), sniper().turn('gundam', 10)]) {
      expect(table.rolling([2]).shoot('gundam', 'dom', 'beam-rifle').unit('dom').integrity).toBe(12);
    }
  });

  it('r.sniper: giving up the spare die leaves it free to move', () => {
    const shot = { type: 'shoot', unit: 'gundam', weapon: 'beam-rifle', targets: [{ unit: 'dom' }], snipe: false };

    expect(sniper().rolling([3]).send(shot).move('gundam', 24, 8).unit('gundam').pose.z).toBe(8);
  });

  it('r.sniper: an Obstructed target takes the spare die, and an Aimed Shot has none', () => {
    const obstructed = sniper({ cover: 'obstructed' }).rolling([3]).shoot('gundam', 'dom', 'beam-rifle');

    expect(obstructed.unit('dom').integrity).toBe(9);
    expect(sniper().rolling([1]).aim('gundam', 'dom', 'beam-rifle').rolls()).toHaveLength(1);
  });

  it('tag.sniper-cost: it costs 10, and only cannons and Beams may have it', () => {
    const pointsWith = (weapon) => duel({ weapons: [weapon] }).state.terms.sheets.gundam.points;

    expect(pointsWith(rifle) - pointsWith('beam-rifle')).toBe(10);
    expect(pointsWith({ table: 'light-cannon', sniper: true }) - pointsWith('light-cannon')).toBe(10);
    expect(() => pointsWith({ table: 'low-gun', sniper: true })).toThrow('only cannons and Beams');
  });
});

describe('Point Blank', () => {
  it('tag.point-blank: it fights with melee modifiers, not those of shooting', () => {
    const table = clash({ weapons: ['vulcan'] }, { ...armoured(1, 4), facing: north });

    // A flank Charge adds a fourth die, which is no harder, and the Dom keeps its Armour die in the open.
    table.rolling([1, 1, 5, 5], [1], [1], [1]).charge('gundam', 'dom');

    expect(table.unit('dom').integrity).toBe(10);
  });

  it('tag.point-blank: a gun without the tag is no use in a fight', () => {
    const table = clash({ weapons: ['lance'] }, { weapons: ['low-gun'] })
      .rolling([3], [4])
      .charge('gundam', 'dom');

    expect(table.plans()[1].weapon.name).toBe('Fists');
  });

  it('r.point-blank: it counts as equipped only with the foe in Sight', () => {
    const faced = clash({ weapons: ['lance'] }, { weapons: ['vulcan'] });
    faced.rolling([1, 1], [3], [5, 1, 1], [3]).charge('gundam', 'dom');

    expect(rollsMade(faced, 'Attack')).toEqual(['dom: Attack', 'gundam: Attack']);
  });

  it('r.point-blank: a unit that turns to strike back may then use it', () => {
    const table = clash({ weapons: ['lance'] }, { weapons: ['vulcan'], facing: north }, { askEverything: true });

    // With its back turned it has nothing ready, so there is no Advantage roll.
    table.rolling([3, 3]).charge('gundam', 'dom').choose('counter').rolling([5, 5, 5]).choose('vulcan');

    expect(table.unit('gundam').integrity).toBe(9);
  });
});
