import { describe, expect, it } from 'vitest';
import { at, battle, north, south } from '../../support/battle';
import { armoured, bare, clash, duel, gunner, PASS, rollsMade } from '../../support/duel';
import { agreed, musterWith, opening, passRounds, piece, suit } from '../../support/scenario';

describe('Overkill', () => {
  const options = { overkill: true };
  /** The Dom has 2 of 5 Integrity left. */
  const WORN = bare({ profile: { integrity: 5 }, integrity: 2 });
  const overkill = (excess, dice, settings = {}) =>
    duel(gunner({ damage: 2 + excess }), WORN, { options, ...settings })
      .rolling([4], ...dice)
      .shoot('gundam', 'dom', 'gun');

  it('option.overkill, r.overkill: it explodes on a roll strictly under the excess', () => {
    expect(overkill(3, [[2]]).unit('dom').pilotDead).toBe(true);
    expect(overkill(3, [[3], [6]]).unit('dom').pilotDead).toBe(false);
  });

  it('r.overkill: an excess of 1 never explodes and 7 always does, with no roll; without the option nothing does', () => {
    expect(overkill(1, [[6]]).unit('dom').pilotDead).toBe(false);
    expect(overkill(7, []).unit('dom').pilotDead).toBe(true);
    expect(overkill(7, [[6]], { options: {} }).unit('dom').pilotDead).toBe(false);
  });

  it('option.overkill-pilot: the pilot dies with no Destruction roll', () => {
    const table = overkill(6, [[5]]);

    expect(rollsMade(table)).toEqual(['gundam: Attack', 'dom: Overkill']);
    expect(table.unit('dom').pilotDead).toBe(true);
  });

  it('option.overkill-blast: friend and foe within 6 defend against one hit of its starting Integrity', () => {
    const others = {
      gm: at(34, 22.7, north, armoured(1, 4)),
      gm2: at(14, 22.7, north, armoured(1, 4)),
      gm3: at(24, 34, north, bare()),
    };
    const table = overkill(7, [[3], [4]], { others });

    expect(['gm', 'gm2', 'gm3'].map((name) => table.unit(name).integrity)).toEqual([7, 12, 12]);
  });

  it('r.overkill: explosions chain', () => {
    const gm = at(34, 22.7, north, bare({ profile: { integrity: 3 }, integrity: 1 }));
    const table = overkill(7, [[3], PASS], { others: { gm, gm2: at(44, 22.7, north, bare()) } });

    expect([table.unit('gm').pilotDead, table.unit('gm2').integrity]).toEqual([true, 9]);
  });

  it('option.overkill-infantry: infantry never explode', () => {
    const table = battle({ gm: at(24, 10, north, gunner({ damage: 9 })), troopers: at(24, 30) }, { options });

    expect(table.rolling([4], [4], [6]).shoot('gm', 'troopers', 'gun').unit('troopers').pilotDead).toBe(false);
  });

  it('r.overkill: only an attack causes it', () => {
    const terrain = [piece('ammo-dump', 24, 30)];
    const table = battle(
      { gm: at(24, 10, north, gunner({ damage: 3 })), dom: at(24, 30, south, WORN) },
      { terrain, options },
    );

    table.rolling([4], [1, 1]).shoot('gm', 'piece-1', 'gun').rolling([6]).place('dom', 24, 36);

    expect(table.unit('dom')).toMatchObject({ status: 'destroyed', pilotDead: false });
  });

  it('example.overkill: two saber hits on a Dom with 2 left explode it on 1 to 5, for a hit worth 5', () => {
    const sabered = (...dice) =>
      clash({ weapons: ['beam-saber'] }, WORN, { options })
        .charge('gundam', 'dom')
        .rolling([6, 6], ...dice)
        .choose('beam-saber');

    expect(sabered([3]).unit('dom').pilotDead).toBe(true);
    expect(sabered([3]).unit('gundam')).toMatchObject({ integrity: 7, wounds: { arm: 0, leg: 0, head: 0 } });
    expect(sabered([6], [4]).unit('gundam').integrity).toBe(12);
  });
});

describe('Penetration and cover', () => {
  const pools = (cover, tags, penetrationCover, ...dice) =>
    duel(gunner({ dice: 2, tags }), armoured(2, 4), { cover, options: { penetrationCover } })
      .rolling(...dice)
      .shoot('gundam', 'dom', 'gun')
      .rolls()
      .map(({ faces }) => faces.length);

  it('option.penetration-cover: cover counts for one band less', () => {
    expect(pools('in-cover', ['penetration'], true, [4, 4], [1])).toEqual([2, 1]);
    expect(pools('obstructed', ['penetration'], true, [4, 4], [1, 1])).toEqual([2, 2]);
  });

  it('option.penetration-cover: not without the option, or the tag', () => {
    expect(pools('obstructed', ['penetration'], false, [4], [1, 1])).toEqual([1, 2]);
    expect(pools('obstructed', [], true, [4], [1, 1])).toEqual([1, 2]);
  });
});

describe('rearming', () => {
  const withdrawn = (rearm, ammunition) =>
    battle(
      {
        gundam: at(10, 6, north, { commander: true }),
        gm: at(
          30,
          30,
          north,
          gunner({ tags: ['limited-ammo'] }, { ammunition, profile: { integrity: 4, printedCost: 300 } }),
        ),
        dom: at(60, 60),
      },
      { commandPoints: 6, options: { rearm } },
    ).order('withdraw', 'gm');

  it('option.rearm: a unit out of ammunition Withdraws, and returns a turn later whatever it costs', () => {
    const table = withdrawn(true, { gun: 'spent' });
    expect(() => table.order('we-have-reserves', 'gm')).toThrow('needs a full turn');

    passRounds(table, 1).order('we-have-reserves', 'gm').place('gm', 30, 6);

    expect([table.unit('gm').status, table.unit('gm').ammunition]).toEqual(['fielded', {}]);
    expect(table.side(0).commandPoints).toBe(6 - 2 + 1 - 4);
  });

  it.each([
    ['the option', false, { gun: 'spent' }],
    ['a spent weapon', true, {}],
  ])('option.rearm: not without %s', (_, rearm, ammunition) => {
    expect(() => passRounds(withdrawn(rearm, ammunition), 1).order('we-have-reserves', 'gm')).toThrow(
      'withdrawn, not destroyed',
    );
  });
});

describe('before play', () => {
  it.each([
    [[1, 2], 3],
    [[3, 4], 4],
    [[5, 6], 5],
  ])('option.steady-pilots: %j give Health and Mind of %i', (dice, track) => {
    const table = opening(
      { federation: [suit('gm', [], { pilot: {} })], options: { steadyPilots: true } },
      dice,
      [6, 1],
    );

    expect(table.unit('a1')).toMatchObject({ health: { now: track }, mind: { now: track } });
  });

  it('option.fragile-discount, r.discount: 30% off the base cost at Integrity 1 or 2, rounded down', () => {
    const cost = (integrity) => musterWith('type-61', { integrity, printedCost: 95 }, ['vulcan']).points;

    expect([1, 2, 3].map(cost)).toEqual([66 + 10, 66 + 10, 95 + 10]);
  });

  it('option.fragile-discount: can be turned off', () => {
    const cost = (options) => agreed({ federation: [suit('federation-rifle-squad')], options }).sheets.a1.points;

    expect([cost({}), cost({ fragileDiscount: false })]).toEqual([28, 40]);
  });
});
