import { describe, expect, it } from 'vitest';
import { at, south } from '../../support/battle';
import { armoured, bare, clash, downRange, duel, PASS } from '../../support/duel';

const ones = (count) => Array(count).fill(1);
const damageTo = (table, name = 'dom') => 12 - table.unit(name).integrity;
const priceOf = (weapon) => {
  const { points, basePoints } = duel(bare({ weapons: [weapon] })).state.terms.sheets.gundam;
  return points - basePoints;
};

// Besides the book's tags: M is mounted, X Explosive and Beam a Beam weapon.
// prettier-ignore
const RANGED = [
  // id                             tags            Shots ACC CRIT  range     DAM points
  ['shoot.weapon-vulcan',           'M PB',         3,    5,  null, [0, 12],  1,  10],
  ['shoot.weapon-low-gun',          '',             3,    4,  null, [6, 24],  1,  20],
  ['shoot.weapon-medium-gun',       '',             2,    4,  6,    [6, 24],  2,  30],
  ['shoot.weapon-shotgun',          'Sp LA',        2,    4,  6,    [0, 18],  2,  20],
  ['shoot.weapon-light-cannon',     'P RQ',         1,    3,  6,    [12, 48], 2,  40],
  ['shoot.weapon-high-cannon',      'P RS',         1,    3,  5,    [24, 48], 3,  50],
  ['shoot.weapon-heavy-cannon',     'X P B RQ',     1,    3,  4,    [24, 48], 5,  100],
  ['shoot.weapon-gatling',          'RQ',           'D6', 4,  6,    [12, 36], 1,  60],
  ['shoot.weapon-beam-rifle',       'Beam P',       1,    3,  5,    [12, 36], 3,  50],
  ['shoot.weapon-large-beam-rifle', 'Beam P RS',    1,    2,  4,    [24, 48], 4,  50],
  ['shoot.weapon-beam-spray',       'Beam P',       1,    3,  5,    [0, 12],  3,  40],
  ['shoot.weapon-beam-gatling',     'Beam P RS',    'D6', 3,  5,    [12, 36], 2,  70],
  ['shoot.weapon-beam-cannon',      'Beam P RS',    1,    3,  5,    [12, 36], 4,  70],
  ['shoot.weapon-beam-bazooka',     'Beam P B RS',  1,    2,  4,    [18, 48], 6,  110],
  ['shoot.weapon-beam-launcher',    'Beam P B RS',  1,    2,  4,    [18, 48], 8,  130],
  ['shoot.weapon-sturmfaust',       'X P D',        1,    3,  5,    [6, 18],  4,  10],
  ['shoot.weapon-rockets',          'X M B RQ',     3,    5,  6,    [6, 24],  2,  50],
  ['shoot.weapon-anti-ship',        'X M B P RQ',   2,    4,  5,    [12, 36], 3,  70],
  ['shoot.weapon-mlrs',             'X M B RS MT',  5,    5,  6,    [6, 24],  2,  90],
  ['shoot.weapon-bazooka',          'X P B RQ',     1,    3,  5,    [12, 36], 4,  80],
  ['shoot.weapon-heavy-bazooka',    'X P B RS',     1,    2,  4,    [12, 36], 5,  90],
];

describe.each(RANGED)('%s', (id, tags, shots, accuracy, critical, [least, most], damage, points) => {
  const weapon = id.replace('shoot.weapon-', '');
  const has = (tag) => tags.split(' ').includes(tag);

  /** Its first die shows `face` and the rest miss. */
  function fire(face, { dom = bare(), gundam = {}, later = [], ...settings } = {}) {
    const pool = shots === 'D6' ? [[2], [face, 1]] : [[face], ones(shots - 1)];
    const table = duel({ weapons: [weapon], ...gundam }, dom, { gap: most, ...settings });
    return table.rolling(...pool, ...later).shoot('gundam', 'dom', weapon);
  }

  it('hits at its ACC for its DAM, at its price', () => {
    expect(damageTo(fire(accuracy - 1))).toBe(0);
    expect(damageTo(fire(accuracy))).toBe(damage);
    expect(priceOf(weapon)).toBe(points);
  });

  it('scores a critical from its CRIT', () => {
    expect(fire((critical ?? 7) - 1).unit('dom').wounds.leg).toBe(0);
    if (critical) expect(fire(critical, { later: [[1], PASS] }).unit('dom').wounds.leg).toBe(1);
  });

  it('has its range band', () => {
    const isOutOfRange = (gap) => fire(1, { gap }).plans()[0].situation.outOfRange;

    expect([least, most, most + 0.1].map(isOutOfRange)).toEqual([false, false, true]);
    if (has('X')) expect(() => isOutOfRange(least - 0.1)).toThrow('Explosive');
    else if (least > 0) expect(isOutOfRange(least - 0.1)).toBe(true);
  });

  it('penetrates, meets an I-Field and splashes as its class and tags say', () => {
    const fielded = bare({ profile: { abilities: [{ id: 'i-field' }] } });
    const others = { dom2: at(32, downRange(most), south, bare()) };
    const splash = has('B') || has('Sp') ? Math.floor(damage / 2) : 0;

    expect(damageTo(fire(accuracy, { dom: armoured(2, 2), later: [[2]] }))).toBe(has('P') ? damage : 0);
    expect(damageTo(fire(accuracy, { dom: fielded, later: has('Beam') ? [[6]] : [] }))).toBe(has('Beam') ? 0 : damage);
    expect(damageTo(fire(accuracy, { others }), 'dom2')).toBe(splash);
  });

  it('is handled as its mount and tags say', () => {
    const stowed = () => fire(1, { gundam: { inHand: null } });
    const reload = () => fire(1).reload('gundam', weapon);

    if (has('M')) expect(stowed).not.toThrow();
    else expect(stowed).toThrow('not in hand');
    if (has('RQ')) expect(reload().unit('gundam').ammunition).toEqual({});
    else if (has('RS')) expect(reload).toThrow('Slow action');
    else expect(reload).toThrow(has('D') || has('LA') ? 'used up' : 'already loaded');
  });
});

// prettier-ignore
const MELEE = [
  // id                       tag   DEX Attack ACC CRIT  DAM points
  ['melee.weapon-vulcan',     'PB', 0,  3,     5,  null, 1,  10],
  ['melee.weapon-unarmed',    '',   0,  1,     4,  6,    2,  0],
  ['melee.weapon-claw',       'PS', 1,  1,     3,  4,    4,  20],
  ['melee.weapon-lance',      'PS', 0,  1,     3,  5,    3,  20],
  ['melee.weapon-heat-hawk',  'P',  3,  2,     4,  6,    3,  30],
  ['melee.weapon-heat-blade', 'P',  2,  2,     3,  5,    3,  40],
  ['melee.weapon-beam-saber', 'P',  2,  2,     3,  4,    4,  50],
];

describe.each(MELEE)('%s', (id, tag, dexterity, attack, accuracy, critical, damage, points) => {
  const weapon = id.replace('melee.weapon-', '');
  const weapons = weapon === 'unarmed' ? [] : [weapon];

  /** The Gundam charges an unarmed Dom, which misses in return. Its first die shows `face`, and the rest miss. */
  function strike(face, chart = []) {
    const table = clash({ weapons }, { traits: ['stoic'] });
    const advantage = weapon === 'unarmed' ? [6, 6, 1] : [];
    const chargeReroll = attack > 1 || face < accuracy ? [1] : [];
    const dice = [[face], ones(attack - 1), chargeReroll, chart, [1]];
    if (tag === 'P')
      return table
        .charge('gundam', 'dom')
        .rolling(...dice)
        .choose(weapon);
    return table.rolling(advantage, ...dice).charge('gundam', 'dom');
  }

  it('hits at its ACC for its DAM, at its price', () => {
    expect(damageTo(strike(accuracy - 1))).toBe(0);
    expect(damageTo(strike(accuracy))).toBe(damage);
    if (weapons.length > 0) expect(priceOf(weapon)).toBe(points);
  });

  it('scores a critical from its CRIT', () => {
    expect(strike((critical ?? 7) - 1).unit('dom').wounds.leg).toBe(0);
    if (critical) expect(strike(critical, [1]).unit('dom').wounds.leg).toBe(1);
  });

  it('adds its DEX to the Advantage roll', () => {
    const table = clash({ weapons }, { weapons: weapons.length > 0 ? ['lance'] : [] }, { askEverything: true });
    const dice = [[1, 1], [2 + dexterity], [1, 1], [1], tag === 'P' ? [] : ones(attack)];

    // A 2 ties with 2 + DEX, so the roll is made again.
    if (weapon === 'vulcan')
      table
        .charge('gundam', 'dom')
        .rolling(...dice)
        .choose('vulcan');
    else table.rolling(...dice).charge('gundam', 'dom');

    expect(table.rolls('Advantage')).toHaveLength(4);
  });

  it('makes a Piercing Strike only with the tag', () => {
    const pierce = () =>
      clash({ weapons }).rolling([1], [1]).send({ type: 'piercing-strike', unit: 'gundam', weapon, target: 'dom' });

    if (tag === 'PS') expect(pierce().plans()).toHaveLength(1);
    else expect(pierce).toThrow(/cannot make a Piercing Strike|no such weapon/);
  });
});
