import { describe, expect, it } from 'vitest';
import { explainAttack, explainDefence, explainLeftOut } from '#shared/skirmish/attack/explain';
import { oddsOf, outcomesOf } from '#shared/skirmish/attack/odds';
import { at, battle, north, south } from '../../../support/battle';
import { gunOf, having, logOf } from '../../../support/abilities';

/** One die that hits on 4+, with a critical on 6, at a target in the open that has one Armour die left. */
const range = ({ gun = {}, shooter = {}, target = {}, facing = south, settings = {} } = {}) =>
  battle(
    {
      gm: at(24, 10, north, { weapons: [gunOf(gun)], ...shooter }),
      zaku: at(24, 30, facing, { ...target, profile: { shield: null, integrity: 10, ...target.profile } }),
      dom: at(60, 60, north),
    },
    settings,
  );

const fire = (table, ...rolls) => table.rolling(...rolls).shoot('gm', 'zaku', 'gun');
const lost = (table, name = 'zaku') => table.state.terms.sheets[name].integrity - table.unit(name).integrity;
const reasonsOf = ({ plans }) =>
  [explainAttack, explainDefence].flatMap((explain) => explain(plans()[0]).reasons).join('\n');
const CALM = [1, 1];

describe('taking less damage', () => {
  it.each([
    ['ability.anti-beam-coating', having('anti-beam-coating'), 'beam', 'Anti-Beam Coating'],
    ['mod.anti-beam-coating', { mods: ['anti-beam-coating'] }, 'beam', 'Anti-Beam Coating'],
    ['mod.heavy-plating', { mods: ['heavy-plating'] }, 'low-calibre', 'Heavy Plating'],
    ['mod.heavy-plating', { mods: ['heavy-plating'] }, 'medium-calibre', 'Heavy Plating'],
    ['mod.reactive-armour', { mods: ['reactive-armour'] }, 'explosive', 'Reactive Armour'],
    ['r.reduction', { ...having('heavy-plating'), mods: ['heavy-plating'] }, 'low-calibre', 'Heavy Plating'],
  ])('%s: %j takes 1 less in all from %s, and no less from a cannon', (_, target, type, name) => {
    const twoHits = (kind) => fire(range({ gun: { class: kind, dice: 2 }, target }), [4, 5], [1]);
    const table = twoHits(type);

    expect([lost(table), lost(twoHits('high-calibre'))]).toEqual([5, 6]);
    expect([logOf(table), reasonsOf(table)]).toEqual([expect.stringContaining(name), expect.stringContaining(name)]);
  });

  it('r.reduction: with no damage left there is no critical, and the odds agree', () => {
    const table = fire(range({ gun: { damage: 1 }, target: having('anti-beam-coating') }), [6], [1]);

    expect([lost(table), table.rolls('Damage Chart')]).toEqual([0, []]);
    expect(oddsOf(outcomesOf(table.plans()[0]))).toMatchObject({ meanDamage: 0, critical: 0 });
  });

  it('ability.movable-frame: cancels 2 of 3 damage on a 4+, otherwise 1, and nothing of less', () => {
    const hit = (damage, ...frame) =>
      fire(range({ gun: { damage }, target: having('movable-frame') }), [4], [1], frame);

    expect([lost(hit(3, 4)), lost(hit(3, 3)), lost(hit(2))]).toEqual([1, 2, 2]);
    expect(oddsOf(outcomesOf(hit(3, 4).plans()[0])).meanDamage).toBeCloseTo((1 / 2) * (2 / 3) * 1.5);
  });

  it('ability.mighty-shield: the first Shield Break against a critical keeps the shield, and no other does', () => {
    const shielded = () => range({ target: { profile: { shield: 'light', abilities: [{ id: 'mighty-shield' }] } } });
    const table = fire(shielded(), [6], [1], [1]).choose('break');

    expect([lost(table), table.unit('zaku').shield, logOf(table)]).toEqual([
      1,
      2,
      expect.stringContaining('Mighty Shield'),
    ]);
    expect(fire(table, [6], [1], [1]).choose('break').unit('zaku').shield).toBe(0);
    expect(fire(shielded(), [4], [1], [1]).choose('break').unit('zaku').shield).toBe(0);
  });

  it('trait.merciful, r.merciful: once a battle it spares damage and criticals, and regains 2 Integrity', () => {
    const table = fire(range({ shooter: { traits: ['merciful'], integrity: 2 } }), [6], [1]).choose('spare');

    expect([lost(table), table.unit('gm').integrity]).toEqual([0, 4]);
    expect(lost(fire(table, [4], [1]))).toBe(3);
  });

  it('heroic.i-field: its level follows the Armour', () => {
    const levelAt = (dice) =>
      fire(range({ target: { heroics: ['heroic-i-field'], profile: { armour: { dice, on: 5 } } } }), [1]).plans()[0]
        .energy.dice;

    expect([1, 2, 3, 4, 5].map(levelAt)).toEqual([1, 2, 2, 3, 4]);
  });

  it('heroic.full-armour: rolls one more Armour die', () => {
    expect(lost(fire(range({ target: { heroics: ['full-armour'] } }), [4], [1, 5]))).toBe(0);
  });
});

describe('rerolls and flanks', () => {
  it('heroic.veteran: rerolls a miss, but not on top of another reroll', () => {
    const shooter = { heroics: ['veteran'] };

    expect(lost(fire(range({ shooter }), [1], [4], [1]))).toBe(3);
    expect(fire(range({ shooter, gun: { dice: 2 }, facing: north }), [1, 1], [1]).plans()[0].attack.rerolls).toEqual([
      'Flank',
    ]);
  });

  it('heroic.impenetrable: rerolls a failed block, but not on top of another reroll', () => {
    const target = { heroics: ['impenetrable'] };
    const dazed = fire(range({ target, shooter: { wounds: { head: 1 } }, gun: { dice: 2 } }), [4, 4], [1], [1]);

    expect(lost(fire(range({ target }), [4], [1], [5]))).toBe(0);
    expect(dazed.plans()[0].blockRerolls).toEqual([expect.objectContaining({ own: false })]);
  });

  it('heroic.flanker: has the flank reroll from the front, and only one from behind', () => {
    const rerollsAt = (facing) =>
      fire(range({ shooter: { heroics: ['flanker'] }, facing }), [1], [1]).plans()[0].attack.rerolls;

    expect([rerollsAt(south), rerollsAt(north)]).toEqual([['Flanker'], ['Flank']]);
  });

  it('heroic.panoramic-cockpit, r.no-flank: cancels even a Flanker’s reroll, except in Minovsky particles', () => {
    const scene = { shooter: { heroics: ['flanker'] }, target: { heroics: ['heroic-cockpit'] } };

    expect(reasonsOf(fire(range(scene), [1]))).toContain('No flank bonus: Panoramic Cockpit');
    expect(
      fire(range({ ...scene, settings: { options: { environment: 'minovsky' } } }), [1], [1]).rolls('Reroll'),
    ).toHaveLength(1);
  });

  it('mod.improved-optics, example.shoot-optics: 6–24 becomes 6–30, and 12–36 becomes 12–42', () => {
    const table = battle({
      gm: at(24, 4, north, { weapons: ['low-gun', 'heavy-bazooka'], mods: ['improved-optics'] }),
      zaku: at(24, 38, south),
    });
    table.rolling([1, 1, 1]).shoot('gm', 'zaku', 'low-gun');

    expect([table.plans()[0].situation.outOfRange, reasonsOf(table)]).toEqual([
      false,
      expect.stringContaining('Improved Optics'),
    ]);
    expect(table.state.terms.sheets.gm.weapons.map((weapon) => weapon.range)).toEqual([
      [6, 30],
      [12, 42],
    ]);
  });
});

describe('slipping a shot', () => {
  it('heroic.elusive, r.elusive: on a 6 it takes no harm, and may move 4″ without turning', () => {
    const target = { heroics: ['elusive'] };
    const table = fire(range({ target }), [4], [6]);

    expect(explainLeftOut(table.plans()[0])).toBe('The odds leave out Elusive.');
    expect(() => table.place('zaku', 28.1, 30)).toThrow('too far');
    expect(table.place('zaku', 28, 30).unit('zaku')).toMatchObject({ integrity: 10, pose: { x: 28, facing: south } });
    expect(lost(fire(range({ target }), [4], [5], [1]))).toBe(3);
  });

  it('heroic.elusive: does not dodge an Aimed Shot', () => {
    const table = range({ target: { heroics: ['elusive'] } })
      .rolling([4])
      .aim('gm', 'zaku', 'gun');

    expect(table.prompt.topic).toBe('choose-part');
  });

  it('heroic.yata-no-kagami, r.yata: a 4 or 5 cancels a Beam, and a 6 fires each hit back, once', () => {
    const mirror = { heroics: ['yata-no-kagami'], profile: { shield: null } };
    const shot = (...rolls) =>
      fire(range({ gun: { dice: 3, damage: 1 }, target: mirror, shooter: mirror }), [4, 5, 1], ...rolls);
    const returned = shot([6], [4, 5], [1, 1, 1]);

    expect([lost(shot([3], [1])), lost(shot([4])), lost(returned), lost(returned, 'gm')]).toEqual([2, 0, 0, 2]);
    expect(lost(fire(range({ gun: { class: 'high-calibre' }, target: mirror }), [4], [1]))).toBe(3);
  });
});

describe('criticals and wrecks', () => {
  it('trait.controlled-aim, r.controlled-aim: rolls twice, and applies only the one picked', () => {
    const table = fire(range({ shooter: { traits: ['controlled-aim'] } }), [6], [1], [1], [3]);

    expect(table.prompt).toMatchObject({ seat: 0, options: [{ id: 'leg' }, { id: 'arm' }] });
    expect(table.rolling(CALM).choose('arm').unit('zaku').wounds).toMatchObject({ arm: 1, leg: 0 });
  });

  it('trait.fortunate, r.fortunate: once a turn each, a chart roll and a Destruction roll are made again', () => {
    const table = fire(range({ target: { traits: ['fortunate'] } }), [6], [1], [6], [1], CALM);
    expect(table.unit('zaku')).toMatchObject({ status: 'fielded', wounds: { leg: 1 } });

    fire(table, [6], [1], [6], [1], [6], CALM);
    expect(table.unit('zaku')).toMatchObject({ status: 'destroyed', pilotDead: false, health: { now: 4 } });
  });

  it('heroic.exam-system, r.death-saves: once, a 5+ at 0 Integrity restores half, rounded up', () => {
    const worn = () => range({ gun: { damage: 9 }, target: { heroics: ['exam-system'], profile: { integrity: 7 } } });
    const table = fire(worn(), [4], [1], [5]);

    expect(table.unit('zaku')).toMatchObject({ status: 'fielded', integrity: 4 });
    expect(fire(table, [4], [1], [6], CALM).unit('zaku').status).toBe('destroyed');
    expect(fire(worn(), [4], [1], [4], [6], CALM).unit('zaku').status).toBe('destroyed');
  });

  describe('a core block', () => {
    const cored = (integrity) =>
      battle({
        zaku: at(24, 10, north, { weapons: [gunOf()] }),
        gm: at(24, 30, south, {
          integrity,
          profile: { shield: null, armour: { dice: 2, on: 5 }, abilities: [{ id: 'core-block' }] },
        }),
        'core-fighter': at(0, 0, north, { parent: 'gm', status: 'aboard' }),
        gm2: at(60, 60, north),
      });
    const shootAt = (table, ...rolls) => table.rolling(...rolls).shoot('zaku', 'gm', 'gun');

    it('ability.core-block: on a 4+ the pilot flies out within 6″, with no Destruction roll', () => {
      const table = shootAt(cored(1), [4], [1], [4]);

      expect(() => table.place('core-fighter', 24, 41)).toThrow('too far');
      table.rolling(CALM).place('core-fighter', 24, 40);
      expect([table.unit('gm').status, table.unit('core-fighter').status]).toEqual(['destroyed', 'fielded']);
    });

    it('ability.core-block, r.death-saves: on less, or after a Torso critical, the fighter is lost with the suit', () => {
      for (const table of [shootAt(cored(1), [4], [1], [3], [6], CALM), shootAt(cored(5), [6], [1], [6], [6], CALM)]) {
        expect([table.unit('core-fighter').status, table.rolls('Destruction').length]).toEqual(['withdrawn', 1]);
      }
    });
  });
});
