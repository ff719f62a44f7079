import { describe, expect, it } from 'vitest';
import { at, battle, east, north, south, west } from '../../support/battle';
import { bare, clash, duel, FAIL, PASS, rollsMade } from '../../support/duel';

const fire = (table, ...dice) => table.rolling(...dice).shoot('gundam', 'dom', 'beam-rifle');
const rifleAt = (dom, others = {}, gundam = {}) => duel({ weapons: ['beam-rifle'], ...gundam }, bare(dom), { others });

/** A Leg critical leaves the Dom on Integrity 4, and it checks with these dice. */
const shaken = (dom, dice, others = {}) => fire(rifleAt({ integrity: 7, ...dom }, others), [5], [1], dice);

const checkers = (table) => table.rolls('Morale').map(({ unit }) => unit);
const lowMind = { mind: { now: 0, start: 4 } };

describe('the check', () => {
  it('morale.check, example.morale-fail: 2D6 and Integrity 4 fail on 11, and the pilot Wavers', () => {
    expect(shaken({}, [3, 4]).unit('dom')).toMatchObject({ morale: 'wavering', mind: { now: 3 } });
  });

  it('morale.check, example.morale-rally: they pass on 12, and a Wavering pilot is Steady again', () => {
    expect(shaken({ morale: 'wavering' }, [4, 4]).unit('dom').morale).toBe('steady');
  });

  it('morale.check, r.morale: a double 1 fails whatever the Integrity', () => {
    const aimedAt = (dice) => rifleAt({}).rolling([2]).aim('gundam', 'dom', 'beam-rifle').rolling(dice).choose('leg');

    expect(aimedAt([1, 1]).unit('dom').morale).toBe('wavering');
    expect(aimedAt([1, 2]).unit('dom').morale).toBe('steady');
  });

  it.each([
    ['routed', 'wavering', 1],
    ['wavering', 'steady', 1],
    ['steady', 'steady', 0],
  ])('morale.pass, morale.states: %s becomes %s, with Mind +%i', (morale, after, mind) => {
    expect(shaken({ morale, ...lowMind }, PASS).unit('dom')).toMatchObject({ morale: after, mind: { now: mind } });
  });

  it.each([
    ['steady', [], 'wavering', -1],
    ['wavering', ['wavering'], 'routed', -2],
    ['routed', ['wavering', 'routed'], 'routed', 0],
  ])('morale.fail: %s, having been %j, becomes %s with Mind %i', (morale, shakenTo, after, mind) => {
    const table = shaken({ morale, shakenTo, ...lowMind }, FAIL);

    expect(table.unit('dom')).toMatchObject({ morale: after, mind: { now: mind } });
  });

  it('r.morale-mind: each state costs Mind once a battle', () => {
    const table = fire(rifleAt({}), [5], [1], FAIL).endTurn().endTurn();
    expect(table.unit('dom').mind.now).toBe(3);

    fire(table, [5], [1], PASS).endTurn().endTurn();
    fire(table, [5], [3], FAIL);

    expect(table.unit('dom')).toMatchObject({ morale: 'wavering', mind: { now: 4 } });
  });

  it('trait.stoic: it passes without dice, and so rallies', () => {
    expect(shaken({ traits: ['stoic'], morale: 'wavering' }, []).unit('dom').morale).toBe('steady');
  });
});

describe('a Commander in Sight', () => {
  const gouf = (z, differences = {}) => ({ gouf: at(34, z, south, { commander: true, ...differences }) });

  it('morale.commander: the check passes without dice, and rallies', () => {
    expect(shaken({ morale: 'wavering' }, [], gouf(10)).unit('dom').morale).toBe('steady');
  });

  it('morale.commander: not if the Commander is Routed, or the enemy’s', () => {
    expect(shaken({}, FAIL, gouf(10, { morale: 'routed' })).unit('dom').morale).toBe('wavering');
    expect(shaken({}, FAIL, gouf(10, { seat: 0 })).unit('dom').morale).toBe('wavering');
  });

  it('r.morale-commander: not if it is behind the checker, and not for another Commander', () => {
    const commanding = { commander: true, profile: { tags: ['command'] } };

    expect(shaken({}, FAIL, gouf(40)).unit('dom').morale).toBe('wavering');
    expect(shaken(commanding, FAIL, gouf(10)).unit('dom').morale).toBe('wavering');
  });
});

describe('what calls for a check', () => {
  /** Zakus far off in a row, looking away from everything. */
  const zakus = (count, differences = {}) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, n) => [`zaku${n + 1}`, at(10 + n * 8, 100, north, differences)]),
    );

  it('morale.critical: the first critical of a turn, and again in the next', () => {
    const table = rifleAt({});

    expect(checkers(fire(table, [5], [1], PASS))).toEqual(['dom']);
    expect(checkers(fire(table, [5], [1]))).toEqual([]);
    expect(checkers(fire(table.endTurn(), [5], [3], PASS))).toEqual(['dom']);
  });

  it('morale.last-integrity: dropping to 1, but not to 2', () => {
    expect(checkers(fire(rifleAt({ integrity: 4 }), [3], PASS))).toEqual(['dom']);
    expect(checkers(fire(rifleAt({ integrity: 5 }), [3]))).toEqual([]);
  });

  it('r.morale: each trigger is a check of its own', () => {
    expect(fire(rifleAt({ integrity: 4 }), [5], [1], FAIL, FAIL).unit('dom').morale).toBe('routed');
  });

  it('r.morale: in a fight the check waits for the counter-attack', () => {
    const table = clash({ weapons: ['lance'] }, { integrity: 4 })
      .rolling([3], [1], PASS)
      .charge('gundam', 'dom');

    expect(rollsMade(table)).toEqual(['gundam: Attack', 'dom: Attack', 'dom: Morale (last Integrity)']);
  });

  it('morale.friend-lost: only friends who see the loss', () => {
    const others = { dom2: at(40, 22, west), dom3: at(8, 22, west), gm: at(34, 10, north) };

    expect(checkers(fire(rifleAt({ integrity: 3 }, others), [3], [6], PASS))).toEqual(['dom2']);
  });

  it('morale.half-force: everyone, when half the force is lost', () => {
    const oneDown = (count) => ({ ...zakus(count), dom2: at(60, 60, north, { status: 'destroyed' }) });

    expect(checkers(fire(rifleAt({ integrity: 3 }, oneDown(2)), [3], [6], PASS, PASS))).toEqual(['zaku1', 'zaku2']);
    expect(checkers(fire(rifleAt({ integrity: 3 }, oneDown(3)), [3], [6]))).toEqual([]);
  });

  it('r.half-force: the fled are losses and the Withdrawn are not', () => {
    const gone = (status) => rifleAt({ integrity: 3 }, { ...zakus(1), dom2: at(60, 60, north, { status }) });

    expect(checkers(fire(gone('fled'), [3], [6], PASS))).toEqual(['zaku1']);
    expect(checkers(fire(gone('withdrawn'), [3], [6]))).toEqual([]);
  });

  it('r.half-force: it comes once a battle', () => {
    const others = {
      ...zakus(1),
      dom2: at(10, 26, south, bare({ integrity: 3 })),
      dom3: at(60, 60, north, { status: 'fled' }),
    };
    const table = fire(rifleAt({ integrity: 3 }, others), [3], [6], PASS, PASS);

    expect(checkers(table.rolling([3], [6]).shoot('gundam', 'dom2', 'beam-rifle'))).toEqual([]);
  });

  it('morale.kill: a kill may rally the killer, and never shakes it', () => {
    const kill = (dice) => fire(rifleAt({ integrity: 3 }, zakus(2), { morale: 'wavering' }), [3], [6], dice);

    expect(kill(PASS).unit('gundam').morale).toBe('steady');
    expect(kill(FAIL).unit('gundam')).toMatchObject({ morale: 'wavering', mind: { now: 4 } });
  });
});

describe('Terrifying', () => {
  const terrifying = { traits: ['terrifying'] };
  const lookingAway = (gundam = {}, others = {}) => duel({ facing: east, ...gundam }, terrifying, { others });

  it('morale.terrifying, trait.terrifying: a unit checks when it first sees one, and never again', () => {
    const table = lookingAway().rolling(FAIL).turn('gundam', north);
    expect(table.unit('gundam').morale).toBe('wavering');

    expect(checkers(table.turn('gundam', east).endTurn().turn('gundam', north))).toEqual([]);
  });

  it('morale.terrifying: once for each such enemy', () => {
    const table = lookingAway({}, { dom2: at(12, 26, south, terrifying) })
      .rolling(FAIL, FAIL)
      .turn('gundam', north);

    expect(table.unit('gundam').morale).toBe('routed');
  });

  it('r.terrifying: being seen by one is nothing', () => {
    expect(checkers(lookingAway().idle('gundam'))).toEqual([]);
  });

  it('r.terrifying: one that walks into view is seen at once', () => {
    const table = battle({ dom: at(40, 30, north, terrifying), gundam: at(24, 24, north) });

    expect(checkers(table.rolling(PASS).move('dom', 40, 38))).toEqual(['gundam']);
  });

  it.each([
    ['trait.stoic', 'stoic'],
    ['trait.terrifying', 'terrifying'],
  ])('%s: it makes no such check at all', (_, trait) => {
    const table = duel({ facing: east, traits: [trait], morale: 'wavering' }, { ...terrifying, facing: north });

    expect(table.turn('gundam', north).unit('gundam').morale).toBe('wavering');
  });
});
