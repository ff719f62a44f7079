import { describe, expect, it } from 'vitest';
import { at, BASE, battle, east, north, south } from '../../support/battle';
import { armoured, bare, clash, optionsOf, PASS, rollsMade } from '../../support/duel';

// A lance is one die at 3+ for 3 damage, critical on 5+. A punch is one die at 4+ for 2.
const lance = { weapons: ['lance'] };
const saber = { weapons: ['beam-saber'] };

const charge = (table, ...dice) => table.rolling(...dice).charge('gundam', 'dom');
const strikers = (table) => table.plans().map(({ attacker }) => attacker);
const integrities = (table) => [table.unit('gundam').integrity, table.unit('dom').integrity];

describe('coming to blows', () => {
  it('melee.range, melee.trigger: a fight starts as soon as the centres are 6 apart', () => {
    expect(clash(lance).move('gundam', 24, 23.9).plans()).toEqual([]);
    expect(strikers(clash(lance).rolling([3], [1]).move('gundam', 24, 24))).toEqual(['gundam', 'dom']);
  });

  it('melee.range, r.melee-range: by agreement, only touching bases fight', () => {
    const table = clash(lance, {}, { options: { meleeRange: 'base-contact' } });

    expect(table.move('gundam', 24, 25).plans()).toEqual([]);
    expect(charge(table, [3], [1]).unit('gundam').pose.z).toBeCloseTo(30 - BASE);
    expect(integrities(table)).toEqual([12, 9]);
  });

  it('r.melee-range: a foe more than 5 above is out of reach', () => {
    const under = (height) => clash(lance, {}, { terrain: [{ piece: 'block', at: [24, 30], size: [5, height, 5] }] });

    expect(under(5.1).move('gundam', 24, 24.5).plans()).toEqual([]);
    expect(under(5).rolling([3], [1]).move('gundam', 24, 24.5).plans()).toHaveLength(2);
  });

  it('melee.walls: the range does not pass through a wall that blocks Sight', () => {
    const behind = (height) =>
      clash(lance, {}, { terrain: [{ piece: 'block', at: [24, 27.2], size: [14, height, 0.3] }] });

    expect(behind(8).move('gundam', 24, 24.5).plans()).toEqual([]);
    expect(behind(2).rolling([3], [1]).move('gundam', 24, 24.5).plans()).toHaveLength(2);
  });

  it('melee.charge, r.charge: a Move stops at the range, and the fight costs no action', () => {
    const table = charge(clash(lance), [1], [3], [1]);

    expect(table.unit('gundam')).toMatchObject({ pose: { z: 24 }, turn: { actionsLeft: 1 } });
    expect(integrities(table)).toEqual([12, 9]);
  });

  it('melee.charge, r.charge: a Boost is a Charge too, and the charger turns to face for free', () => {
    const table = clash({ ...lance, facing: east })
      .rolling([1], [3], [1])
      .boost('gundam', 24, 30);

    expect(table.unit('gundam').pose).toMatchObject({ z: 24, facing: north });
    expect(integrities(table)).toEqual([12, 9]);
  });

  it('melee.several: the acting player orders the fights, which are fought one at a time', () => {
    const table = battle({
      gundam: at(24, 20, north, bare(lance)),
      dom: at(21, 30, south, bare()),
      dom2: at(27, 30, south, bare()),
    }).move('gundam', 24, 28);
    expect(table.prompt).toMatchObject({ seat: 0, topic: 'next-fight' });

    table.rolling([3], [1], [3], [1]).choose('gundam-dom2');

    expect(strikers(table)).toEqual(['gundam', 'dom2', 'gundam', 'dom']);
  });

  it('melee.several: a charger beaten back by one foe does not fight the other', () => {
    const table = battle({
      gundam: at(24, 20, north, bare(lance)),
      dom: at(21, 30, south, bare()),
      dom2: at(27, 30, south, bare()),
    }).move('gundam', 24, 28);

    table.rolling([1], [1], [4]).choose('gundam-dom');

    expect(strikers(table)).toEqual(['gundam', 'dom']);
    expect(table.prompt.kind).toBe('act');
  });
});

describe('Advantage', () => {
  it('melee.advantage: the charger sums two dice against one, and the higher strikes first', () => {
    expect(strikers(charge(clash(lance, lance), [2, 2], [3], [3], [3]))).toEqual(['gundam', 'dom']);
    expect(strikers(charge(clash(lance, lance), [2, 2], [5], [3], [3]))).toEqual(['dom', 'gundam']);
  });

  it('melee.advantage: DEX is added, and a tie is rolled again', () => {
    const table = charge(clash(lance, { weapons: ['claw'] }), [2, 2], [3], [2, 2], [4], [3], [3]);

    expect(strikers(table)).toEqual(['dom', 'gundam']);
  });

  it('melee.unequipped: a suit whose blade is stowed strikes second, even if it charged', () => {
    const table = charge(clash({ weapons: ['low-gun', 'lance'] }, lance), [3], [4]);

    expect(strikers(table)).toEqual(['dom', 'gundam']);
    expect(integrities(table)).toEqual([9, 10]);
  });

  it('melee.both-unequipped: they roll, and a stowed blade adds no DEX', () => {
    const stowed = { weapons: ['low-gun', 'heat-hawk'] };

    expect(strikers(charge(clash({}, stowed), [2, 2], [3], [4], [4]))).toEqual(['gundam', 'dom']);
  });

  it('melee.no-weapon, r.no-weapon: a machine with no weapon rolls at +0, and wins without doing harm', () => {
    const table = charge(clash(lance, { profile: { fists: false } }), [1, 1], [3], [6], [1], [1]);

    expect(strikers(table)).toEqual(['dom', 'gundam']);
    expect(table.unit('gundam')).toMatchObject({ integrity: 12, wounds: { leg: 0 }, pose: { z: 16 } });
    expect(table.unit('dom').pose.z).toBe(30);
  });
});

describe('the blows', () => {
  it('melee.attack, melee.damage: each die at ACC deals DAM, and rolls on the chart at CRIT', () => {
    const table = charge(clash(saber)).rolling([3, 4], [1], [1], PASS).choose('beam-saber');

    expect(table.unit('dom')).toMatchObject({ integrity: 4, wounds: { leg: 1 } });
  });

  it('melee.charge-reroll: the charger rerolls one miss, and its foe none', () => {
    const table = charge(clash(saber)).rolling([2, 2], [3], [3]).choose('beam-saber');

    expect(integrities(table)).toEqual([12, 8]);
  });

  it('melee.flank: a Charge begun outside the foe’s arc adds a die', () => {
    expect(integrities(charge(clash(lance, { facing: south + 61 }), [3, 3], [1]))).toEqual([12, 6]);
    expect(integrities(charge(clash(lance, { facing: south + 60 }), [3], [1]))).toEqual([12, 9]);
  });

  it('r.charge: the charger keeps its bonuses when it strikes second', () => {
    const table = charge(clash({}, { ...lance, facing: north }), [1], [4, 1], [4]);

    expect(integrities(table)).toEqual([12, 8]);
  });

  it('melee.arm-attacker: a damaged arm needs 5+', () => {
    const armless = { ...lance, wounds: { arm: 1 } };

    expect(integrities(charge(clash(armless), [4], [4], [1]))).toEqual([12, 12]);
    expect(integrities(charge(clash(armless), [5], [1], [1], PASS))).toEqual([12, 9]);
  });

  it('r.sequence: an arm wounded by the first blow spoils the second', () => {
    expect(integrities(charge(clash(lance), [5], [3], [4], PASS))).toEqual([12, 9]);
  });

  it('melee.defend, r.melee-cover: all the Armour dice roll, and the shield too if it faces the blow', () => {
    const guard = armoured(2, 4, { shield: 'medium' });
    const front = charge(clash(lance, guard), [3], [3, 3], [5, 1], [1]);
    const back = charge(clash(lance, { ...guard, facing: north }), [3, 3], [4, 3], [1]);

    expect(integrities(front)).toEqual([12, 12]);
    expect(integrities(back)).toEqual([12, 9]);
  });

  it('melee.arm-defender: a damaged arm raises no shield', () => {
    const table = charge(clash(lance, { profile: { shield: 'medium' }, wounds: { arm: 1 } }), [3], [1]);

    expect(integrities(table)).toEqual([12, 9]);
  });

  it('melee.head: against an attacker with Head damage, one failed block is rerolled', () => {
    const table = charge(clash({ ...lance, wounds: { head: 1 } }, armoured(2, 4)), [3], [1, 1], [4], [1]);

    expect(integrities(table)).toEqual([12, 12]);
  });

  it('melee.one-strike: one die that penetrates, where the full attack does not', () => {
    const fight = () => charge(clash(saber, armoured(1, 4)));

    expect(integrities(fight().rolling([3], [4], [1]).choose('one-strike'))).toEqual([12, 8]);
    expect(integrities(fight().rolling([3, 1], [1], [4], [1]).choose('beam-saber'))).toEqual([12, 12]);
  });

  it('r.one-strike: it has the Charge’s reroll but not the flank’s die', () => {
    const table = charge(clash(saber, { facing: north }));
    expect(optionsOf(table).toSorted()).toEqual(['beam-saber', 'one-strike']);

    expect(integrities(table.rolling([1], [3], [1]).choose('one-strike'))).toEqual([12, 8]);
  });

  it('r.one-strike: a shield needs its check', () => {
    const table = charge(clash(saber, { profile: { shield: 'medium' } }))
      .rolling([3], [3], [1])
      .choose('one-strike');

    expect(rollsMade(table, 'Shield')).toEqual(['dom: Shield check']);
  });

  it('r.one-strike: Bring Them Down makes the whole pool penetrate', () => {
    const commander = { ...saber, commander: true };
    const table = clash(commander, armoured(2, 4), { commandPoints: 1 }).order('bring-them-down', 'gundam');

    expect(integrities(charge(table).rolling([3, 3], [4, 4], [1]).choose('beam-saber'))).toEqual([12, 4]);
  });

  it('melee.counter: a survivor turns and strikes back', () => {
    const table = charge(clash(lance, { facing: north }), [1, 1], [1], [4]);

    expect(integrities(table)).toEqual([10, 12]);
    expect(table.unit('dom').pose.facing).toBe(south);
  });

  it('melee.counter, r.fall-back: the dead do not, and the victor stays where it is', () => {
    const table = charge(clash(lance, { integrity: 3 }), [3], [6]);

    expect(strikers(table)).toEqual(['gundam']);
    expect(table.unit('gundam').pose.z).toBe(24);
  });

  it('melee.stays-drawn: the blade is still in hand after the fight', () => {
    const table = clash({ weapons: ['low-gun', 'lance'] }).switchTo('gundam', 'lance');

    charge(table, [3], [1]).endTurn();

    expect(() => table.shoot('gundam', 'dom', 'low-gun')).toThrow('not in hand');
    expect(table.unit('gundam').inHand).toBe('lance');
  });
});

describe('Piercing Strike', () => {
  const pierce = (dom, dice, { gap = 12, gundam = {}, ...settings } = {}) =>
    battle(
      { gundam: at(24, 20, north, bare({ ...lance, ...gundam })), dom: at(24, 20 + BASE + gap, south, bare(dom)) },
      settings,
    )
      .rolling(...dice)
      .send({ type: 'piercing-strike', unit: 'gundam', weapon: 'lance', target: 'dom' });

  it('melee.piercing-strike, tag.piercing-strike: a Slow run beyond its Move, and a blow with no reply', () => {
    const table = pierce(lance, [[3]]);

    expect(rollsMade(table)).toEqual(['gundam: Attack']);
    expect(table.unit('gundam').pose.z).toBeCloseTo(26 + BASE);
    expect(integrities(table)).toEqual([12, 9]);
    expect(table.prompt).toEqual({ kind: 'act', seat: 1 });
  });

  it('melee.piercing-strike: the target is Unobstructed and within 12, and the weapon in hand', () => {
    const terrain = [{ piece: 'block', at: [24, 33.5], size: [10, 2.8, 0.5] }];

    expect(() => pierce({}, [], { gap: 12.1 })).toThrow('reaches 12');
    expect(() => pierce({}, [], { terrain })).toThrow('needs it Unobstructed');
    expect(() => pierce({}, [], { gundam: { inHand: null } })).toThrow('not in hand');
  });

  it('melee.piercing-defence: one Armour die and one shield die fewer, but never the last', () => {
    const diceOf = (table) => [...table.rolls('Armour'), ...table.rolls('Shield')].map(({ faces }) => faces.length);

    expect(diceOf(pierce(armoured(3, 4, { shield: 'medium' }), [[3], [4, 1], [1]]))).toEqual([2, 1]);
    expect(diceOf(pierce(armoured(1, 4, { shield: 'light' }), [[3], [4], [1]]))).toEqual([1, 1]);
  });

  it('r.piercing: it is a Charge, and a miss is a draw', () => {
    const table = pierce({}, [[1], [1]]);

    expect(table.events.filter(({ gait }) => gait === 'fall-back').map(({ unit }) => unit)).toEqual(['gundam', 'dom']);
  });

  it('r.piercing: it needs a clear straight path', () => {
    const terrain = [{ piece: 'ravine', at: [24, 26] }];

    expect(() => pierce({}, [], { terrain })).toThrow('Sheer');
  });
});
