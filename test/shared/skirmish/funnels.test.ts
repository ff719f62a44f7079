import { describe, expect, it } from 'vitest';
import { at, battle, north, south } from '../../support/battle';
import { bare, blade, FAIL, gunner, rollsMade } from '../../support/duel';
import { muster, suit } from '../../support/scenario';

const NEWTYPE = { line: { pilot: { traits: [], heroics: ['newtype-1'] } } };
const SWARM = { move: 6, integrity: 4, armour: { dice: 1, on: 6 } };

const swarm = (x, z, differences = {}) =>
  at(x, z, north, { parent: 'elmeth', weapons: ['beam-spray'], profile: SWARM, ...differences });
const aboard = (differences = {}) => swarm(0, 0, { status: 'aboard', ...differences });
const enemy = (x, z, differences = bare()) => at(x, z, south, { ...differences, dreaded: ['elmeth'] });

/** The Elmeth is at 30, 8, and its side is about to act. */
const withElmeth = (units, elmeth = {}, settings = {}) =>
  battle({ elmeth: at(30, 8, north, { ...NEWTYPE, ...elmeth }), gundam: enemy(66, 66), ...units }, settings);
const launch = (table) => table.manoeuvre('elmeth', 'launch');
const split = (table, shares) =>
  table.send({
    type: 'shoot',
    unit: 'bits',
    weapon: 'beam-spray',
    targets: Object.entries(shares).map(([unit, shots]) => ({ unit, shots })),
  });

describe('in an army', () => {
  const elmeth = (pilot, more = {}) => muster('zeon', [suit('elmeth', [], { pilot, ...more })]);

  it('funnel.newtype: only a Newtype or Cyber-Newtype may use them', () => {
    expect(elmeth({}).problems).toEqual(['Elmeth needs a Newtype pilot for its funnels. Give it one, or no swarms.']);
    expect(elmeth({}, { swarms: 0 }).problems).toEqual([]);
    expect(elmeth({ rank: 1, heroics: ['newtype-1'] }).problems).toEqual([]);
    expect(elmeth({ rank: 2, traits: ['cyber-newtype'] }).problems).toEqual([]);
    expect(() => launch(withElmeth({ bits: aboard() }, { line: {} }))).toThrow('Only a Newtype');
  });

  it('funnel.swarm, r.swarm: each is a unit, at the formula plus 40, and never comes alone', () => {
    const swarms = elmeth({}).sheets.slice(1);

    expect(swarms.map(({ points }) => points)).toEqual(swarms.map(({ integrity }) => (6 + integrity + 1) * 10 + 40));
    expect(muster('zeon', [suit('bit-swarm')]).problems[0]).toContain('only with a unit that has a launcher');
  });

  it('funnel.launcher: Capacity limits the swarms held', () => {
    expect(elmeth({}).sheets).toHaveLength(4);
    expect(() => elmeth({}, { swarms: 4 })).toThrow('room for 3 swarms, not 4');
  });
});

describe('launching', () => {
  it('funnel.launch, example.funnel-launcher: a Slow action launches all three, any way, and they may act', () => {
    const table = launch(withElmeth({ bits: aboard(), bits2: aboard(), bits3: aboard(), gm: enemy(30, 56) }));

    table.place('bits', 30, 46).place('bits2', 5, 8).place('bits3', 30, 2);
    table.rolling([2, 2, 3, 2], [2]).shoot('bits', 'gm', 'beam-spray');

    expect(table.unit('elmeth').turn.actionsLeft).toBe(0);
    expect(table.unit('gm').integrity).toBe(9);
  });

  it('funnel.launcher, r.swarm: within Range, and outside enemy melee range', () => {
    const table = launch(withElmeth({ bits: aboard(), gm: enemy(10, 20) }));

    expect(() => table.place('bits', 30, 49)).toThrow('too far');
    expect(() => table.place('bits', 15, 20)).toThrow('close combat range of gm');
  });

  it('funnel.launcher, example.funnel-launcher: never more in play than its Control', () => {
    const table = launch(withElmeth({ bits: swarm(10, 10), bits2: aboard(), bits3: aboard(), bits4: aboard() }));
    const full = withElmeth({ bits: swarm(10, 10), bits2: swarm(15, 10), bits3: swarm(20, 10), bits4: aboard() });

    expect(table.place('bits2', 20, 20).place('bits3', 30, 20).prompt.kind).toBe('act');
    expect(() => launch(full)).toThrow('only 3 swarms at once');
  });

  it('funnel.flight, r.swarm: starts low and hovering, and must Drift once it has Moved', () => {
    const table = launch(withElmeth({ bits: aboard(), bits2: aboard() }))
      .place('bits', 20, 20)
      .place('bits2', 40, 20);

    table.move('bits2', 40, 24).endTurn().endTurn();

    expect(table.unit('bits').altitude).toBe('low');
    expect(table.prompt).toMatchObject({ kind: 'drift', hovering: ['bits'], units: ['bits2'] });
  });

  it('funnel.flight: in space it is no aircraft', () => {
    const table = launch(withElmeth({ bits: aboard() }, {}, { theatre: 'space' })).place('bits', 20, 20);

    expect(table.unit('bits')).toMatchObject({ altitude: null, effects: [] });
  });
});

describe('fighting', () => {
  it('funnel.sight: shoots all round, to 12 and no further', () => {
    const behind = (z) =>
      withElmeth({ bits: swarm(10, 40, { integrity: 1 }), gm: enemy(10, z, bare({ facing: north })) });

    expect(behind(25).rolling([3]).shoot('bits', 'gm', 'beam-spray').unit('gm').integrity).toBe(9);
    expect(() => behind(24).shoot('bits', 'gm', 'beam-spray')).toThrow('reaches 12 at most');
  });

  it('funnel.strength: has a Shot for each point of Integrity left', () => {
    const table = withElmeth({ bits: swarm(10, 30, { integrity: 2 }), gm: enemy(10, 40) });

    expect(table.rolling([3, 3]).shoot('bits', 'gm', 'beam-spray').unit('gm').integrity).toBe(6);
  });

  it('funnel.split, example.funnel-split: shares four Shots 2, 1, 1, but not a fifth', () => {
    const table = withElmeth({ bits: swarm(30, 30), gm: enemy(22, 40), gm2: enemy(30, 40), gm3: enemy(38, 40) });

    expect(() => split(table, { gm: 2, gm2: 2, gm3: 1 })).toThrow('exactly 4 Shots');
    split(table.rolling([3, 3], [3], [4]), { gm: 2, gm2: 1, gm3: 1 });

    expect(['gm', 'gm2', 'gm3'].map((name) => table.unit(name).integrity)).toEqual([6, 9, 9]);
  });

  it('funnel.innate: all 1s use its ammunition up', () => {
    const table = withElmeth({ bits: swarm(10, 30, { integrity: 1 }), gm: enemy(10, 40) });

    table.rolling([1], [1]).shoot('bits', 'gm', 'beam-spray');

    expect(() => table.shoot('bits', 'gm', 'beam-spray')).toThrow('used up');
  });

  it('funnel.innate: is Small, and loses Advantage without a roll', () => {
    const table = withElmeth({ bits: swarm(10, 30), gm: enemy(10, 39, bare({ weapons: [blade()] })) }).endTurn();

    table.rolling([4], [4], [1], [1]).charge('gm', 'bits');

    expect(rollsMade(table)).toEqual(['gm: Attack', 'gm: Forced reroll (Small)', 'bits: Armour', 'bits: Attack']);
  });

  const shotAt = (swarms, weapon) =>
    withElmeth({ ...swarms, gm: enemy(10, 40, gunner(weapon)), dom: at(20, 8), dom2: at(40, 8) }).endTurn();

  it('funnel.immune: takes no criticals, checks no morale and obeys no Orders', () => {
    const table = shotAt({ bits: swarm(10, 30) }, { damage: 3, critical: 4 });
    const ordered = withElmeth({ bits: swarm(10, 30) }, { commander: true }, { commandPoints: 1 });

    expect(table.rolling([6], [6]).shoot('gm', 'bits', 'gun').unit('bits')).toMatchObject({
      integrity: 1,
      morale: 'steady',
    });
    expect(() => ordered.order('double-time', 'bits')).toThrow('takes no Orders');
  });

  it('funnel.overwhelmed, funnel.strength: only the loss of all in one turn shakes the parent', () => {
    const table = shotAt({ bits: swarm(10, 30), bits2: swarm(16, 30) }, { damage: 4 });

    expect(table.rolling([4], [4]).shoot('gm', 'bits', 'gun').unit('bits').status).toBe('destroyed');
    expect(table.rolling([4], [4], FAIL).shoot('gm', 'bits2', 'gun').unit('elmeth').morale).toBe('wavering');
  });

  it('funnel.overwhelmed: not if one was lost earlier', () => {
    const table = shotAt({ bits: swarm(10, 30), bits2: swarm(16, 30, { status: 'destroyed' }) }, { damage: 4 });

    expect(table.rolling([4], [4]).shoot('gm', 'bits', 'gun').rolls('Morale')).toEqual([]);
  });

  it('r.swarm: they vanish with their parent', () => {
    const table = withElmeth({ bits: swarm(10, 30), bits2: aboard() });

    table.amend({ type: 'remove', unit: 'elmeth', status: 'destroyed' });

    expect([table.unit('bits').status, table.unit('bits2').status]).toEqual(['withdrawn', 'withdrawn']);
    expect(table.result.winners).toEqual([0]);
  });
});

describe('in tight spots', () => {
  it('funnel.launch: with no room for a swarm, the Slow action is not wasted', () => {
    const table = withElmeth(
      { bits: aboard() },
      {},
      { terrain: [{ piece: 'block', at: [30, 10], size: [20, 9, 20] }] },
    );
    table.state.terms.sheets.elmeth.launcher.range = 2;

    expect(() => launch(table)).toThrow('no room here to launch');
  });

  it('r.swarm, air.low-collision: a swarm that its parent dies flying into vanishes, and scores nothing', () => {
    const flier = { integrity: 1, profile: { abilities: [{ id: 'aircraft' }] } };
    const table = withElmeth({ bits: swarm(30, 15, { integrity: 1 }) }, flier);

    table.rolling([3], [6]).move('elmeth', 30, 15);

    expect(table.unit('bits').status).toBe('withdrawn');
    expect(table.side(0).pointsDestroyed).toBe(table.state.terms.sheets.elmeth.points);
  });
});

describe('coming home', () => {
  it('funnel.retrieve: is free within 6 of the parent', () => {
    const table = withElmeth({ bits: swarm(30, 18), bits2: swarm(41, 8) }).manoeuvre('bits', 'retrieve');

    expect(table.unit('bits').status).toBe('aboard');
    expect(table.unit('elmeth').turn.actionsLeft).toBe(2);
    expect(() => table.manoeuvre('bits2', 'retrieve')).toThrow('aboard from 6');
  });

  it('funnel.recharge: takes a whole turn aboard after that one, and restores no Integrity', () => {
    const spent = { 'beam-spray': 'spent' };
    const table = withElmeth({ bits: swarm(30, 18, { ammunition: spent, integrity: 2 }) }).manoeuvre(
      'bits',
      'retrieve',
    );

    expect(table.endTurn().endTurn().unit('bits').ammunition).toEqual(spent);
    expect(table.endTurn().unit('bits').ammunition).toEqual({});
    expect(table.unit('bits').integrity).toBe(2);
  });
});
