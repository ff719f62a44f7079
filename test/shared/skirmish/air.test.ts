import { describe, expect, it } from 'vitest';
import { ahead, distance } from '#shared/geometry/measure';
import { at, BASE, battle, east, north, south } from '../../support/battle';
import { armoured, bare, PASS } from '../../support/duel';
import { deploy, deployment, piece, suit } from '../../support/scenario';

const [high, low] = ['high', 'low'].map((altitude) => ({ altitude }));

/** A Fly Manta (Move 9) about to act. */
const flying = (manta = high, others = {}, settings = {}) =>
  battle({ manta: at(24, 20, north, manta), zaku: at(66, 66), ...others }, settings);

/** The same, in the Upkeep of its turn. */
const upkeep = (manta = high, others = {}, settings = {}) =>
  battle({ zaku: at(66, 66), manta: at(24, 20, north, manta), ...others }, settings).endTurn();

const towards = (heading, inches) => Object.values(ahead({ x: 24, z: 20 }, heading, inches));

describe('flight', () => {
  it('air.forward: it moves only through its arc, and cannot turn on the spot', () => {
    expect(
      flying()
        .move('manta', ...towards(59, 8.9))
        .unit('manta').pose.facing,
    ).toBeCloseTo(59, 1);
    expect(() => flying().move('manta', ...towards(61, 3))).toThrow('an aircraft turns 60° at most');
    expect(() => flying().boost('manta', 24, 10)).toThrow('an aircraft turns 60° at most');
    expect(() => flying().turn('manta', 30)).toThrow('turns only as it moves');
  });

  it('air.rotate: its turns before and after a Move add up to its arc', () => {
    const move = (heading, facing) =>
      flying().send({ type: 'move', unit: 'manta', to: ahead({ x: 24, z: 20 }, heading, 8), facing });

    expect(move(0, 60).unit('manta').pose).toMatchObject({ x: 24, z: 28, facing: 60 });
    expect(move(30, 59).unit('manta').pose.facing).toBe(59);
    expect(() => move(30, 62)).toThrow('60° at most');
  });

  it('air.rotate: with VTOL it turns further, at the usual cost', () => {
    const gunperry = () => battle({ gunperry: at(24, 20, north, high), zaku: at(66, 66) });

    expect(gunperry().move('gunperry', 29, 20).unit('gunperry').pose).toMatchObject({ x: 29, facing: east });
    expect(() => gunperry().move('gunperry', 29.1, 20)).toThrow('reaches 5');
    expect(() => gunperry().move('gunperry', 24, 16.9)).toThrow('reaches 3');
  });

  it('ability.aircraft: any unit that has it flies, but not in space', () => {
    const winged = (theatre) =>
      battle(
        { gm: at(24, 20, north, { profile: { abilities: [{ id: 'aircraft' }] } }), zaku: at(66, 66) },
        { theatre },
      );

    expect(() => winged('planet').move('gm', 26, 20)).toThrow('an aircraft turns');
    expect(winged('space').move('gm', 26, 20).unit('gm')).toMatchObject({ altitude: null, pose: { x: 26 } });
  });

  it('r.air-drift: the ground below neither slows nor hurts it', () => {
    const terrain = [piece('woods', 24, 22), piece('minefield', 24, 30), piece('ravine', 24, 26)];

    expect(flying(low, {}, { terrain }).move('manta', 24, 29).unit('manta')).toMatchObject({
      pose: { z: 29 },
      integrity: 2,
    });
  });

  it('r.air-drift: its owner picks the altitude at which it starts', () => {
    const start = (altitude) =>
      deploy(deployment({ federation: [suit('fly-manta')] }), 'a1', 24, 6, { altitude }).unit('a1');

    expect([start('high').altitude, start('low').altitude]).toEqual(['high', 'low']);
    expect(() => start('landed')).toThrow('only on a runway');
  });
});

describe('Drift', () => {
  it('air.drift, example.turn-jose-upkeep: it must Drift before anyone acts, and that costs no action', () => {
    const table = upkeep(high, { gundam: at(6, 6, north, { commander: true }) }).endOrders();

    expect(table.prompt).toMatchObject({ kind: 'drift', seat: 0, units: ['manta'] });
    expect(() => table.idle('gundam')).toThrow('Aircraft Drift first');
    expect(() => table.endTurn()).toThrow('Aircraft Drift first');
    expect(table.drift('manta', 24, 29).prompt).toEqual({ kind: 'act', seat: 0 });
    expect(table.unit('manta').turn.actionsLeft).toBe(2);
    expect(table.side(0).commandPoints).toBe(1);
  });

  it('r.air-drift: from half its Move to all of it, within its arc, facing the way flown', () => {
    expect(upkeep().drift('manta', 24, 24.5).unit('manta').pose.z).toBe(24.5);
    expect(
      upkeep()
        .drift('manta', ...towards(45, 6))
        .unit('manta').pose.facing,
    ).toBeCloseTo(45, 1);
    for (const z of [24.4, 29.1]) expect(() => upkeep().drift('manta', 24, z)).toThrow('from 4.5 to 9');
    expect(() => upkeep().drift('manta', ...towards(61, 6))).toThrow('60° at most');
  });

  it('air.drift: only in its owner’s Upkeep', () => {
    expect(flying().endTurn().prompt).toEqual({ kind: 'act', seat: 1 });
    expect(() => upkeep().drift('zaku', 66, 62)).toThrow('Pick one of your aircraft');
  });

  it('r.drift-edge: an aircraft stops at the edge and turns to face the field', () => {
    const { pose, status } = upkeep(high, { manta: at(36, 66, north, high) })
      .drift('manta', 36, 75)
      .unit('manta');

    expect([status, pose.facing]).toEqual(['fielded', south]);
    expect(pose.z).toBeCloseTo(72 - BASE / 2, 1);
  });

  it('r.edges: it may pass over a base at High Altitude, but not end on one', () => {
    const over = () => upkeep(high, { dom: at(24, 24.2, north, { profile: { type: 'vehicle', length: 40 } }) });

    expect(() => over().drift('manta', 24, 25)).toThrow('would overlap dom');
    expect(over().drift('manta', 24, 29).unit('manta').pose.z).toBe(29);
  });
});

describe('collisions', () => {
  const sturdy = bare({ ...low, integrity: 7 });

  it('air.low-collision, r.air-collision: each takes the other’s current Integrity with no defence, and it stops short', () => {
    const table = upkeep(sturdy, { dom: { ...at(24, 29), ...armoured(3, 2), integrity: 3 }, dom2: at(6, 66) });

    table.rolling([4]).drift('manta', 24, 29);

    expect([table.unit('manta').integrity, table.unit('dom').status]).toEqual([4, 'destroyed']);
    expect(table.unit('manta').pose.z).toBeCloseTo(29 - BASE, 1);
  });

  it('air.low-collision: a building trades damage with it too', () => {
    const table = flying(sturdy, {}, { terrain: [piece('tower', 24, 28, [2, 9, 2])] });
    table.unit('manta').integrity = 12;
    table.move('manta', 24, 29);

    expect(table.unit('manta').integrity).toBe(7);
    expect(table.state.damagedPieces).toEqual({ 'piece-1': 0 });
  });

  it('r.air-collision: terrain that cannot be destroyed destroys it', () => {
    const table = flying(sturdy, { gm: at(6, 6, south) }, { terrain: [piece('crag', 24, 29)] });

    expect(table.rolling([4], PASS).move('manta', 24, 29).unit('manta').status).toBe('destroyed');
  });

  it('r.air-collision: it hits nothing under 5 tall, and nothing at all from High Altitude', () => {
    const across = (manta, height) =>
      flying(manta, {}, { terrain: [piece('block', 24, 25, [8, height, 1])] })
        .move('manta', 24, 29)
        .unit('manta');

    for (const manta of [across(low, 4.9), across(high, 11)])
      expect(manta).toMatchObject({ integrity: 2, pose: { z: 29 } });
  });

  it('a Drift left to the referee swerves round what it would hit', () => {
    const table = upkeep(low, {}, { terrain: [piece('tower', 24, 29)] }).autoDrift();

    expect(table.unit('manta').integrity).toBe(2);
    expect(distance(table.unit('manta').pose, { x: 24, z: 20 })).toBeGreaterThanOrEqual(4.49);
  });
});
