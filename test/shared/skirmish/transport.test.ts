import { describe, expect, it } from 'vitest';
import { ahead } from '#shared/geometry/measure';
import { at, BASE, battle, north, south } from '../../support/battle';
import { bare, blade, optionsOf, PASS } from '../../support/duel';
import { deploy, deployment, passRounds, piece, suit } from '../../support/scenario';

const aboard = (carrier, more = {}) => at(0, 0, north, { status: 'aboard', carrier, ...more });

/** A Gunperry (Move 7), flying low, about to act. */
const airlift = (others = {}, gunperry = {}, settings = {}) =>
  battle({ gunperry: at(24, 20, north, gunperry), zaku: at(66, 66), ...others }, settings);

const hovering = () => passRounds(airlift({ gm: at(6, 6) }).use('gunperry', 'vtol'), 1);

describe('VTOL', () => {
  it('air.vtol, r.vtol: a Fast action spares it every Drift from then on', () => {
    expect(airlift().use('gunperry', 'vtol').unit('gunperry').turn.actionsLeft).toBe(1);
    const table = passRounds(hovering().autoDrift(), 1);

    expect(table.prompt).toMatchObject({ kind: 'drift', units: [], hovering: ['gunperry'] });
    expect(table.autoDrift().unit('gunperry').pose).toMatchObject({ x: 24, z: 20 });
  });

  it('air.vtol: while it hovers it turns right round, or changes altitude, for a Fast action each', () => {
    const table = hovering().autoDrift().turn('gunperry', south).manoeuvre('gunperry', 'climb');

    expect(table.unit('gunperry')).toMatchObject({
      altitude: 'high',
      pose: { z: 20, facing: south },
      turn: { actionsLeft: 0 },
    });
    expect(passRounds(table, 1).prompt.units).toEqual([]);
  });

  it('air.vtol-ends: a Move or a Boost ends it, and a Drift does not', () => {
    const mustDrift = (table) => passRounds(table, 1).prompt.units;
    const climbed = passRounds(hovering().autoDrift().manoeuvre('gunperry', 'climb'), 1);

    expect(mustDrift(hovering().drift('gunperry', 24, 25))).toEqual([]);
    expect(mustDrift(hovering().autoDrift().move('gunperry', 24, 21))).toEqual(['gunperry']);
    expect(mustDrift(climbed.autoDrift().boost('gunperry', 24, 30))).toEqual(['gunperry']);
  });

  it('ability.vtol: it lands with no runway, though not in deep water, and no other aircraft hovers', () => {
    expect(airlift().manoeuvre('gunperry', 'land').unit('gunperry').altitude).toBe('landed');
    expect(() => airlift({}, {}, { terrain: [piece('lake', 24, 20)] }).manoeuvre('gunperry', 'land')).toThrow('Sheer');
    expect(() => airlift({ manta: at(6, 6) }).use('manta', 'vtol')).toThrow('manta');
  });

  it('example.vtol-turn-3, example.vtol-turn-4: the Gunperry drops two GMs, hovers, turns and leaves', () => {
    const table = battle({
      zaku: at(66, 66),
      gunperry: at(24, 20),
      gm: aboard('gunperry'),
      gm2: aboard('gunperry'),
    }).endTurn();

    table
      .drift('gunperry', 24, 27)
      .manoeuvre('gunperry', 'unload')
      .place('gm', 16, 27)
      .place('gm2', 24, 35)
      .use('gunperry', 'vtol');
    expect(['gm', 'gm2'].map((gm) => table.unit(gm).status)).toEqual(['fielded', 'fielded']);
    expect(table.unit('gunperry').turn.actionsLeft).toBe(0);

    passRounds(table, 1).autoDrift().turn('gunperry', 120);
    expect(table.unit('gunperry').pose).toMatchObject({ x: 24, z: 27, facing: 120 });
    const { x, z } = ahead({ x: 24, z: 27 }, 120, 7);
    expect(table.move('gunperry', x, z).unit('gunperry').effects).toEqual([]);
  });
});

describe('carrying suits', () => {
  it('ability.mobile-suit-transport: a friendly suit within 6 boards for a Fast action', () => {
    const load = (gap, name = 'gm') => airlift({ [name]: at(24 + BASE + gap, 20) }).manoeuvre('gunperry', 'load', name);

    expect(load(6).unit('gm')).toMatchObject({ status: 'aboard', carrier: 'gunperry' });
    expect(load(6).unit('gunperry').turn.actionsLeft).toBe(1);
    expect(() => load(6.1)).toThrow('too far to board');
    for (const name of ['tank', 'dom']) expect(() => load(3, name)).toThrow(`cannot carry ${name}`);
  });

  it('ability.mobile-suit-transport: it leaves within 6, and may then act', () => {
    const table = airlift({ gm: aboard('gunperry') }).manoeuvre('gunperry', 'unload');

    expect(() => table.place('gm', 24, 26.1 + BASE)).toThrow('too far');
    table.place('gm', 24, 26 + BASE).idle('gunperry');
    expect(table.boost('gm', 24, 36).unit('gm').pose.z).toBe(36);
  });

  it('r.transport: one action loads all that there is room for', () => {
    const table = airlift({ gm: at(18, 20), gm2: at(30, 20), gm3: at(24, 26) }).manoeuvre('gunperry', 'load', 'gm');

    expect(optionsOf(table)).toEqual(['gm2', 'gm3', 'nobody']);
    expect(table.choose('gm3').unit('gunperry').turn.actionsLeft).toBe(1);
    expect(() => table.manoeuvre('gunperry', 'load', 'gm2')).toThrow('gunperry is full');
  });

  it('r.transport: it carries one unless its profile says more, at 20 points each', () => {
    const points = (profile) => airlift({}, { profile }).state.terms.sheets.gunperry.points;
    const plain = points({ abilities: [], transport: 0 });
    const abilities = [{ id: 'mobile-suit-transport' }];
    const table = airlift({ gm: at(18, 20), gm2: at(30, 20) }, { profile: { abilities, transport: undefined } });

    expect([points({ abilities, transport: undefined }), points({ abilities, transport: 2 })]).toEqual([
      plain + 20,
      plain + 40,
    ]);
    expect(() => table.manoeuvre('gunperry', 'load', 'gm').manoeuvre('gunperry', 'load', 'gm2')).toThrow('is full');
  });

  it('r.transport: not from High Altitude', () => {
    const table = airlift({ gm: aboard('gunperry'), gm2: at(30, 20) }, { altitude: 'high' });

    expect(() => table.manoeuvre('gunperry', 'unload')).toThrow('low or landed');
    expect(() => table.manoeuvre('gunperry', 'load', 'gm2')).toThrow('low or landed');
  });

  it('r.transport: some may stay aboard, where they cannot act or be shot at', () => {
    const table = airlift({
      gm: aboard('gunperry'),
      gm2: aboard('gunperry'),
      zaku: at(24, 50, south, { weapons: ['medium-gun'] }),
    });
    table.manoeuvre('gunperry', 'unload');

    expect(() => table.pass()).toThrow('has to be placed first');
    table.place('gm', 16, 20).pass().idle('gunperry');
    expect(() => table.idle('gm2')).toThrow('not on the field');
    expect(() => table.endTurn().shoot('zaku', 'gm2', 'medium-gun')).toThrow('field');
  });

  it('r.transport: a ride gives no actions back', () => {
    const table = airlift({ gm: at(30, 20) })
      .idle('gm')
      .idle('gm')
      .manoeuvre('gunperry', 'load', 'gm');

    expect(table.manoeuvre('gunperry', 'unload').place('gm', 16, 20).prompt).toEqual({ kind: 'act', seat: 1 });
  });

  it('r.transport: a suit may start aboard', () => {
    const table = deployment({ federation: [suit('gunperry'), suit('gm')] }).send({
      type: 'hold',
      unit: 'a2',
      aboard: 'a1',
    });
    deploy(deploy(table, 'b1', 24, 42), 'a1', 24, 6);

    expect(table.unit('a2')).toMatchObject({ status: 'aboard', carrier: 'a1' });
    expect(table.prompt.kind).toBe('drift');
  });

  it('ability.mobile-suit-transport, r.transport: each passenger dies with it on a 4+, or is placed within 6', () => {
    const table = battle({
      zaku: at(24, 44, south, { weapons: ['beam-rifle'] }),
      gunperry: at(24, 20, north, bare({ integrity: 1, profile: { abilities: [{ id: 'mobile-suit-transport' }] } })),
      gm: aboard('gunperry'),
      gm2: aboard('gunperry'),
    });

    table.rolling([3], [6], [4], [6], [3]).shoot('zaku', 'gunperry', 'beam-rifle');

    expect(table.unit('gm').status).toBe('destroyed');
    expect(table.prompt).toMatchObject({ purpose: 'crash', seat: 0, units: ['gm2'] });
    expect(() => table.place('gm2', 24, 13.9 - BASE)).toThrow('too far');
    expect(table.place('gm2', 24, 14 - BASE).unit('gm2')).toMatchObject({ status: 'fielded', integrity: 5 });
  });

  it('r.transport, pilot.health-out: one that gets clear when the pilot collapses may still act', () => {
    const table = airlift({ gm: aboard('gunperry') }, { health: { now: -4, start: 4 } });

    table.rolling([6], [3]).idle('gunperry');

    expect(table.place('gm', 16, 20).prompt).toEqual({ kind: 'act', seat: 0 });
  });

  it('r.transport, r.decline: a fight that a survivor of the crash has settled is not looked for again', () => {
    const table = battle({
      gm: at(24, 20, north, bare()),
      gm2: aboard('gunperry', bare({ weapons: [blade()] })),
      gm3: at(6, 6, south),
      gunperry: at(34, 30, north, { health: { now: -4, start: 4 } }),
      dom: at(24, 30, south, bare({ integrity: 1 })),
      dom2: at(66, 66),
    });

    table.rolling([6], [3], PASS).charge('gm', 'dom').place('gm2', 29, 31).choose('fight');
    table.rolling([4], [6], PASS).choose('fight');

    expect([table.unit('dom').status, table.prompt]).toEqual(['destroyed', { kind: 'act', seat: 0 }]);
  });

  it('tag.fire-water: a burning suit that is set down in water is put out', () => {
    const gm = aboard('gunperry', { effects: [{ id: 'burning', until: 'ended' }] });
    const setDown = (x) =>
      airlift({ gm }, {}, { terrain: [piece('shallows', 32, 20)] })
        .manoeuvre('gunperry', 'unload')
        .place('gm', x, 20)
        .unit('gm');

    expect([setDown(32).effects.length, setDown(16).effects.length]).toEqual([0, 1]);
  });
});

describe('carrying troops', () => {
  const convoy = (others) => battle({ apc: at(24, 20), zaku: at(66, 66), ...others });
  const TOUCHING = (({ terms }) => (terms.sheets.apc.build.base + terms.sheets.rifles.build.base) / 2 / 25.4)(
    convoy({ rifles: at(6, 6) }).state,
  );
  const away = (gap) => 24 + TOUCHING + gap;

  it('ability.troop-carrier: a squad boards within 2, and leaves within 2', () => {
    const load = (gap, name = 'rifles') => convoy({ [name]: at(away(gap), 20) }).manoeuvre('apc', 'load', name);
    const leave = (gap) => load(2).manoeuvre('apc', 'unload').place('rifles', away(gap), 20);

    expect(leave(2).unit('rifles').status).toBe('fielded');
    expect(() => load(2.1)).toThrow('too far to board');
    expect(() => leave(2.1)).toThrow('too far');
    expect(() => load(2, 'gm')).toThrow('cannot carry gm');
  });

  it('ability.troop-carrier: its passengers die with it, with no roll to get clear', () => {
    const table = battle({
      zaku: at(24, 44, south, { weapons: ['beam-rifle'] }),
      apc: at(24, 20, north, { profile: { armour: { dice: 0, on: 6 } } }),
      rifles: aboard('apc'),
    });

    table.rolling([3], [6], [6]).shoot('zaku', 'apc', 'beam-rifle');

    expect(table.unit('rifles').status).toBe('destroyed');
    expect(table.result.winners).toEqual([1]);
  });

  it('a squad that was dug in is not when it is set down again', () => {
    const table = convoy({ rifles: at(away(1), 20, north, { effects: [{ id: 'dug-in', until: 'ended' }] }) });

    table
      .manoeuvre('apc', 'load', 'rifles')
      .manoeuvre('apc', 'unload')
      .place('rifles', 24, 20 + TOUCHING + 1);

    expect(table.unit('rifles').effects).toEqual([]);
  });
});
