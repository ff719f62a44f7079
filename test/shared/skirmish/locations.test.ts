import { describe, expect, it } from 'vitest';
import { at, battle, north, south } from '../../support/battle';
import { bare, blade, FAIL, gun, gunner, optionsOf, PASS, rollsMade } from '../../support/duel';
import { musterWith, piece } from '../../support/scenario';

const NONE = { dice: 0, on: 6 };
const limbs = (head, arm, leg, armour = NONE) =>
  Object.fromEntries(Object.entries({ head, arm, leg }).map(([limb, integrity]) => [limb, { integrity, armour }]));
const ZAM = { move: 8, integrity: 8, armour: NONE, locations: limbs(3, 4, 5), abilities: [] };
const PSYCO = { integrity: 7, armour: NONE, locations: limbs(3, 6, 6), shield: null };

/** A GM that has got over the sight of a Big Zam. */
const facingZam = (gm, { profile = {}, ...zam } = {}, settings = {}) =>
  battle(
    {
      gm: at(24, 20, north, { ...gm, dreaded: ['zam'] }),
      zam: at(24, 30, south, { profile: { ...ZAM, ...profile }, ...zam }),
    },
    settings,
  );
const fire = (table, target, ...dice) => table.rolling(...dice).shoot('gm', target, 'gun');
const integrityOf = ({ integrity, limbs: left }) => ({ torso: integrity, ...left });

// prettier-ignore
const LOCATIONS = [[1, 'head'], [2, 'arm'], [3, 'torso'], [4, 'torso'], [5, 'torso'], [6, 'leg']];

describe('Mobile Armours', () => {
  it('armour.innate, ability.large: it terrifies, and an attacker rerolls one miss', () => {
    const table = battle({ gm: at(24, 10, north, gunner({ dice: 2 })), zam: at(24, 30, south, { profile: ZAM }) });

    fire(table, 'zam', [1, 2], [3], FAIL);

    expect(rollsMade(table)).toEqual(['gm: Attack', 'gm: Reroll (Large)', 'gm: Morale (a terrifying enemy: zam)']);
  });

  it('armour.rotate: turning costs 3 or 6', () => {
    const table = facingZam({}).endTurn();

    expect(() => table.move('zam', 29.1, 30)).toThrow('reaches 5');
    expect(() => table.move('zam', 24, 32.1)).toThrow('reaches 2');
  });

  it('armour.weapons: may carry any number of weapons', () => {
    const weapons = ['a', 'b', 'c'].map((id) => gun({ id, mount: 'carried' }));
    const carrying = (profile) => musterWith(profile, { weapons }, ['a', 'b', 'c']).problems;

    expect(carrying('big-zam')).toEqual([]);
    expect(carrying('dom')[0]).toContain('carries 3 weapons');
  });

  it.each(LOCATIONS)('armour.shot-location: on a %i, every hit lands on the %s', (face, location) => {
    const whole = { torso: 8, head: 3, arm: 4, leg: 5 };
    const table = fire(facingZam(gunner({ dice: 2 })), 'zam', [4, 4], [face]);

    expect(integrityOf(table.unit('zam'))).toEqual({ ...whole, [location]: whole[location] - 2 });
  });

  it('armour.locations: each defends with its own Armour', () => {
    const profile = { armour: { dice: 2, on: 6 }, locations: limbs(3, 4, 5, { dice: 3, on: 3 }) };

    expect(fire(facingZam(gunner(), { profile }), 'zam', [4], [6], [1, 3]).unit('zam').limbs.leg).toBe(5);
    expect(fire(facingZam(gunner(), { profile }), 'zam', [4], [3], [5]).unit('zam').integrity).toBe(7);
  });

  it('armour.locations, r.ma-locations: a wrecked limb takes its worst effect, and passes later hits to the Torso', () => {
    const table = fire(facingZam(gunner({ damage: 6 })), 'zam', [4], [6]);
    expect(table.unit('zam')).toMatchObject({ integrity: 8, limbs: { leg: 0 }, wounds: { leg: 2 } });

    expect(fire(table, 'zam', [4], [6]).unit('zam').integrity).toBe(2);
  });

  it('r.ma-locations: the Torso decides morale and death, and all the locations its cost', () => {
    const shaken = fire(facingZam(gunner({ damage: 7 })), 'zam', [4], [3], [5, 5]);

    expect(shaken.unit('zam').morale).toBe('wavering');
    expect(fire(shaken, 'zam', [4], [3], [4]).unit('zam').status).toBe('destroyed');
    expect(shaken.state.terms.sheets.zam.basePoints).toBe((8 + 8 + 3 + 4 + 5) * 10);
  });

  it('r.ma-locations: splash, and damage with no attack, roll a location', () => {
    const splashed = battle({
      gm: at(24, 10, north, { ...gunner({ damage: 4, tags: ['blast'] }), dreaded: ['zam'] }),
      dom: at(24, 30, south, bare()),
      zam: at(32, 30, south, { profile: ZAM }),
    });
    const mined = facingZam({}, {}, { terrain: [piece('minefield', 32, 30)] }).endTurn();

    expect(fire(splashed, 'dom', [4], [2]).unit('zam').limbs.arm).toBe(2);
    expect(mined.rolling([1]).boost('zam', 31, 30).unit('zam').limbs.head).toBe(2);
  });

  it('armour.melee-location: in melee the attacker picks the location', () => {
    const table = facingZam(bare({ weapons: [blade({ dice: 2 })] })).charge('gm', 'zam');
    expect(optionsOf(table).toSorted()).toEqual(['blade-arm', 'blade-head', 'blade-leg', 'blade-torso']);

    expect(table.rolling([4, 4], [1]).choose('blade-leg').unit('zam').limbs.leg).toBe(3);
  });

  it('melee.piercing-defence: a location with one Armour die keeps it', () => {
    const profile = { armour: { dice: 3, on: 6 }, locations: limbs(3, 4, 5, { dice: 1, on: 6 }) };
    const armourAt = (location, dice) =>
      facingZam(bare({ weapons: [blade({ tags: ['piercing-strike'] })] }), { profile })
        .send({ type: 'piercing-strike', unit: 'gm', weapon: 'blade', target: 'zam' })
        .rolling([4], dice)
        .choose(`blade-${location}`)
        .plans()[0].armour.dice;

    expect([armourAt('torso', [1, 1]), armourAt('head', [1])]).toEqual([2, 1]);
  });

  it.each([
    [1, 'head'],
    [2, 'arm'],
    [6, 'leg'],
  ])('armour.critical: on a %i it wounds the %s, with no chart roll', (face, limb) => {
    const table = fire(facingZam(gunner({ critical: 6 })), 'zam', [6], [face], PASS);

    expect(table.unit('zam').wounds[limb]).toBe(1);
  });

  it('r.ma-critical: a Torso critical kills', () => {
    expect(fire(facingZam(gunner({ critical: 6 })), 'zam', [6], [3], [4]).unit('zam').status).toBe('destroyed');
  });

  it('r.ma-critical: by the option, only on a further 6', () => {
    const tough = () => facingZam(gunner({ critical: 6 }), {}, { options: { torsoCritical: 'kills-on-six' } });

    expect(fire(tough(), 'zam', [6], [3], [5], PASS).unit('zam')).toMatchObject({ status: 'fielded', integrity: 7 });
    expect(fire(tough(), 'zam', [6], [3], [6], [4]).unit('zam').status).toBe('destroyed');
  });

  it('armour.limbless: one with no limbs loses its thrusters to a Leg critical all the same', () => {
    const table = battle({
      gm: at(24, 10, north, { ...gunner({ critical: 6 }), dreaded: ['elmeth'] }),
      elmeth: at(24, 40, south, { profile: ZAM }),
    });

    fire(table, 'elmeth', [6], [6], PASS).endTurn();

    expect(() => table.move('elmeth', 24, 35)).toThrow('reaches 4 (Halved: Leg damage)');
  });
});

describe('Mega Units', () => {
  const facingPsyco = (weapon, psyco = {}) =>
    battle({ gm: at(24, 10, north, gunner(weapon)), psyco: at(24, 30, south, { profile: PSYCO, ...psyco }) });

  it('special.mega, r.mega: is Large, with Armour 5 at 3+ and 18 Integrity over four parts', () => {
    const table = fire(facingPsyco({}, { profile: { shield: null } }), 'psyco', [1], [4], [2, 2, 2, 3]);

    expect(table.plans()[0]).toMatchObject({ attack: { rerolls: ['Large'] }, armour: { base: 5, on: 3 } });
    expect(integrityOf(table.unit('psyco'))).toEqual({ torso: 7, head: 3, arm: 4, leg: 4 });
  });

  it.each(LOCATIONS)('special.mega-location: on a %i, the damage lands on the %s', (face, location) => {
    const whole = { torso: 7, head: 3, arm: 6, leg: 6 };

    expect(integrityOf(fire(facingPsyco({}), 'psyco', [4], [face]).unit('psyco'))).toEqual({
      ...whole,
      [location]: whole[location] - 1,
    });
  });

  it.each([
    [1, 0],
    [2, 1],
    [3, 1],
    [4, 2],
    [9, 2],
  ])('special.mega-levels: %i of 6 lost is Level %i', (damage, level) => {
    expect(fire(facingPsyco({ damage }), 'psyco', [4], [2]).unit('psyco')).toMatchObject({
      integrity: 7,
      wounds: { arm: level },
    });
  });

  it('special.mega-location: a Shield Break is decided before the roll, so it promises no result', () => {
    const table = fire(facingPsyco({ damage: 8 }, { profile: { ...PSYCO, shield: 'light' } }), 'psyco', [4], [1]);

    expect(table.prompt.options.map(({ detail }) => detail)).toEqual([
      '4 damage, to a location yet to be rolled.',
      '8 damage, to a location yet to be rolled.',
    ]);
  });

  it('special.mega-death: dies with its Torso, where hits on a wrecked part go', () => {
    const table = fire(facingPsyco({ damage: 7 }), 'psyco', [4], [1]);
    expect(table.unit('psyco')).toMatchObject({ status: 'fielded', wounds: { head: 1 } });

    expect(fire(table, 'psyco', [4], [1], [4]).unit('psyco').status).toBe('destroyed');
  });

  it('special.mega-criticals: takes no criticals and no Aimed Shots', () => {
    expect(rollsMade(fire(facingPsyco({ critical: 4 }), 'psyco', [6], [3]))).toEqual(['gm: Attack', 'psyco: Location']);
    expect(() => facingPsyco({}).aim('gm', 'psyco', 'gun')).toThrow('takes no criticals');
  });

  it('r.mega: morale goes by its total Integrity', () => {
    const lastOfTorso = (left) => facingPsyco({ damage: 6 }, { limbs: left });

    expect(fire(lastOfTorso({ head: 0, arm: 0, leg: 1 }), 'psyco', [4], [3]).rolls('Morale')).toEqual([]);
    expect(fire(lastOfTorso({ head: 0, arm: 0, leg: 0 }), 'psyco', [4], [3], FAIL).unit('psyco').morale).toBe(
      'wavering',
    );
  });
});
