import { describe, expect, it } from 'vitest';
import { at, battle, north, south, TestTable } from '../../support/battle';
import { bare, duel, FAIL, PASS, rollsMade } from '../../support/duel';

const fire = (weapon, dom, ...dice) =>
  duel({ weapons: [weapon] }, dom)
    .rolling(...dice)
    .shoot('gundam', 'dom', weapon);

/** One critical for 3 damage, then these dice. */
const critical = (dom, ...dice) => fire('beam-rifle', bare(dom), [5], ...dice);

const UNHURT = { leg: 0, arm: 0, head: 0, engine: 0, weapons: 0 };

describe('Integrity', () => {
  it('damage.integrity: a unit stands on 1, and at 0 is destroyed and rolls on the Destruction Table', () => {
    const standing = fire('beam-rifle', bare({ integrity: 4 }), [3], PASS);
    const fallen = fire('beam-rifle', bare({ integrity: 3 }), [3], [6]);

    expect(standing.unit('dom')).toMatchObject({ integrity: 1, status: 'fielded' });
    expect(fallen.unit('dom')).toMatchObject({ integrity: 0, status: 'destroyed' });
  });

  it('r.sequence: a unit destroyed by the damage rolls no criticals', () => {
    expect(rollsMade(critical({ integrity: 2 }, [6]))).toEqual(['gundam: Attack', 'dom: Destruction Table']);
  });

  it.each([
    ['damage.instant-death', 1, { pilotDead: true }],
    ['damage.major-injuries', 2, { pilotDead: false, health: { now: 0 }, mind: { now: 1 } }],
    ['damage.major-injuries', 3, { pilotDead: false, health: { now: 0 }, mind: { now: 1 } }],
    ['damage.minor-injuries', 4, { pilotDead: false, health: { now: 2 }, mind: { now: 2 } }],
    ['damage.minor-injuries', 5, { pilotDead: false, health: { now: 2 }, mind: { now: 2 } }],
    ['damage.lucky-escape', 6, { pilotDead: false, health: { now: 4 }, mind: { now: 3 } }],
  ])('%s: a Destruction roll of %i, for a pilot on 4 and 4', (_, face, fate) => {
    expect(critical({ integrity: 1 }, [face]).unit('dom')).toMatchObject({ status: 'destroyed', ...fate });
  });
});

describe('the Damage Chart', () => {
  it.each([
    [1, 'leg'],
    [2, 'leg'],
    [3, 'arm'],
    [4, 'arm'],
    [5, 'head'],
  ])('damage.chart: a %i wounds the %s', (face, part) => {
    expect(critical({}, [face], PASS).unit('dom').wounds).toEqual({ ...UNHURT, [part]: 1 });
  });

  it('damage.torso, r.torso: a 6 destroys a suit whatever its Integrity, and scores as a kill', () => {
    const table = critical({}, [6], [4]);

    expect(table.unit('dom').status).toBe('destroyed');
    expect(table.side(0).pointsDestroyed).toBe(table.state.terms.sheets.dom.points);
  });

  it('damage.torso: the criticals after it are not rolled', () => {
    expect(fire('medium-gun', bare(), [6, 6], [6], [4]).rolls('Damage Chart')).toHaveLength(1);
  });

  it('damage.levels: a repeat is Level 2, and a second Head is rolled again', () => {
    expect(critical({ wounds: { arm: 1 } }, [3], PASS).unit('dom').wounds).toEqual({ ...UNHURT, arm: 2 });
    expect(critical({ wounds: { head: 1 } }, [5], [5], [1], PASS).unit('dom').wounds).toEqual({
      ...UNHURT,
      leg: 1,
      head: 1,
    });
  });

  it('r.chart-full: so is a part at Level 2', () => {
    expect(critical({ wounds: { leg: 2 } }, [1], [3], PASS).unit('dom').wounds).toEqual({ ...UNHURT, leg: 2, arm: 1 });
  });

  it('damage.lasting: wounds add up, and still tell rounds later', () => {
    const table = fire('medium-gun', bare({ weapons: ['low-gun'] }), [6, 6], [1], [3], PASS);

    table.endTurn().endTurn().endTurn();

    expect(() => table.move('dom', 24, 17)).toThrow('reaches 5');
    expect(table.rolling([4, 4, 4]).shoot('dom', 'gundam', 'low-gun').unit('gundam').integrity).toBe(8);
  });
});

describe('wounds', () => {
  const gouf = (differences) => battle({ 'gouf-custom': at(24, 24, north, differences), gm: at(60, 60) });

  it('damage.leg-1: a Move is halved on open ground, but not a Boost', () => {
    const lame = () => gouf({ wounds: { leg: 1 } });

    expect(lame().move('gouf-custom', 24, 26.5).unit('gouf-custom').pose.z).toBe(26.5);
    expect(() => lame().move('gouf-custom', 24, 26.6)).toThrow('reaches 2.5');
    expect(lame().boost('gouf-custom', 24, 34).unit('gouf-custom').pose.z).toBe(34);
  });

  it('damage.leg-2: a Boost is halved as well, rounded down', () => {
    const lame = () => gouf({ wounds: { leg: 2 }, profile: { boost: 11 } });

    expect(lame().boost('gouf-custom', 24, 29).unit('gouf-custom').pose.z).toBe(29);
    expect(() => lame().boost('gouf-custom', 24, 29.1)).toThrow('reaches 5 ');
    expect(() => lame().move('gouf-custom', 24, 26.6)).toThrow('reaches 2.5');
  });

  it('damage.arm-1: no shield dice and no Shield Break, and its own fire needs 5+', () => {
    const dom = bare({ weapons: ['low-gun'], wounds: { arm: 1 }, profile: { shield: 'heavy' } });
    const table = fire('low-gun', dom, [4, 4, 4]);
    expect(table.unit('dom').integrity).toBe(9);

    table.endTurn().rolling([4, 4, 4]).shoot('dom', 'gundam', 'low-gun');
    expect(table.unit('gundam').integrity).toBe(8);
  });

  it('damage.arm-2: a Quick Reload becomes Slow, which at Level 1 it does not', () => {
    const reloadWith = (arm) =>
      gouf({ weapons: ['gatling'], ammunition: { gatling: 'empty' }, wounds: { arm } }).reload(
        'gouf-custom',
        'gatling',
      );

    expect(reloadWith(1).prompt.seat).toBe(1);
    expect(reloadWith(2).prompt.seat).toBe(0);
  });

  it('damage.head: its targets reroll a failed block, but it gains no reroll of its own', () => {
    const table = duel(bare({ weapons: ['low-gun'] }), { weapons: ['low-gun'], wounds: { head: 1 } });
    expect(table.rolling([4, 1, 1], [1, 1]).shoot('gundam', 'dom', 'low-gun').unit('dom').integrity).toBe(4);

    const blinded = duel({ weapons: ['low-gun'], wounds: { head: 1 } });
    expect(blinded.rolling([4, 1, 1], [1, 1], [4]).shoot('gundam', 'dom', 'low-gun').unit('dom').integrity).toBe(5);
  });
});

describe('Shield Break', () => {
  const guard = (differences = {}) => bare({ profile: { shield: 'medium' }, ...differences });

  it('damage.shield-break: the shield goes, the damage is halved and rounded down, and the critical is cancelled', () => {
    const table = fire('beam-rifle', guard(), [5], [4], [1, 1]);
    expect(table.prompt).toMatchObject({ seat: 1, topic: 'shield-break' });

    expect(table.choose('break').unit('dom')).toMatchObject({ integrity: 11, shield: 0, wounds: UNHURT });
  });

  it('damage.shield-break: a defender who keeps the shield takes it all', () => {
    const table = fire('beam-rifle', guard(), [5], [4], [1, 1]).rolling([1], PASS).choose('keep');

    expect(table.unit('dom')).toMatchObject({ integrity: 9, shield: 2, wounds: { leg: 1 } });
  });

  it('r.shield-break: 1 damage becomes 0', () => {
    expect(fire('low-gun', guard(), [4, 1, 1], [1, 1]).choose('break').unit('dom').integrity).toBe(12);
  });

  it('r.shield-break: it is not offered when all is blocked, from the flank, or after a failed check', () => {
    expect(fire('low-gun', guard(), [4, 1, 1], [5, 1]).prompt.kind).toBe('act');
    expect(fire('low-gun', guard({ facing: north }), [4, 4, 4]).prompt.kind).toBe('act');
    expect(fire('beam-rifle', guard(), [3], [3]).prompt.kind).toBe('act');
  });

  it('r.pen-shield: a shield that its check wore out is broken without asking, as there is nothing to save', () => {
    const table = fire('beam-rifle', guard({ shield: 1 }), [5], [4], [1, 1]);

    expect(table.unit('dom')).toMatchObject({ integrity: 11, shield: 0, wounds: UNHURT });
  });
});

describe('pilots', () => {
  it('pilot.generate: before play each pilot rolls a die for Health and a die for Mind', () => {
    const { terms } = battle({ gundam: at(24, 6), dom: at(24, 60, south) }).state;

    // The last two dice are for Priority.
    const table = new TestTable().rolling([2, 5], [6, 1], [6], [1]).setUp(terms);

    expect(table.unit('gundam')).toMatchObject({ health: { now: 2, start: 2 }, mind: { now: 5, start: 5 } });
    expect(table.unit('dom')).toMatchObject({ health: { now: 6, start: 6 }, mind: { now: 1, start: 1 } });
  });

  it('pilot.tracks: neither track falls below -4', () => {
    const table = critical({ integrity: 1, health: { now: -1, start: 4 }, mind: { now: -2, start: 4 } }, [2]);

    expect(table.unit('dom')).toMatchObject({ health: { now: -4 }, mind: { now: -4 } });
  });

  it('pilot.cap: a rally does not lift Mind above where it began', () => {
    const mindAfterRally = (now) =>
      critical({ morale: 'wavering', mind: { now, start: 3 } }, [1], PASS).unit('dom').mind.now;

    expect([mindAfterRally(2), mindAfterRally(3)]).toEqual([3, 3]);
  });

  it('pilot.health-out: at Health -4 the unit is destroyed', () => {
    const withHealth = (now, ...dice) =>
      duel({}, { health: { now, start: 4 } })
        .rolling(dice)
        .idle('gundam')
        .unit('dom');

    expect(withHealth(-3).status).toBe('fielded');
    expect(withHealth(-4, 6).status).toBe('destroyed');
  });

  it('pilot.mind-out: a pilot who Wavers down to Mind -4 is Routed', () => {
    const failing = (now) => critical({ mind: { now, start: 4 } }, [1], FAIL).unit('dom');

    expect(failing(-2)).toMatchObject({ morale: 'wavering', mind: { now: -3 } });
    expect(failing(-3)).toMatchObject({ morale: 'routed', mind: { now: -4 } });
  });

  it('r.mind-out: and cannot rally until Mind rises', () => {
    const passing = (now) => critical({ morale: 'routed', mind: { now, start: 4 } }, [1], PASS).unit('dom').morale;

    expect([passing(-4), passing(-3)]).toEqual(['routed', 'wavering']);
  });
});
