import { describe, expect, it } from 'vitest';
import { sighting } from '#shared/skirmish/sight/sight';
import { at, BASE, battle, north, south } from '../../support/battle';
import { bare, PASS } from '../../support/duel';
import { deploy, deployment, piece, suit } from '../../support/scenario';

const [high, low, landed] = ['high', 'low', 'landed'].map((altitude) => ({ altitude }));

/** A Fly Manta (Move 9) about to act. */
const flying = (manta = high, others = {}, settings = {}) =>
  battle({ manta: at(24, 20, north, manta), zaku: at(66, 66), ...others }, settings);

/** The same, in the Upkeep of its turn. */
const upkeep = (manta = high, others = {}, settings = {}) =>
  battle({ zaku: at(66, 66), manta: at(24, 20, north, manta), ...others }, settings).endTurn();

const seen = (table, looker, target) => sighting(table.state, table.unit(looker), table.unit(target));

describe('altitude', () => {
  const gunship = (altitude) => ({ ...altitude, weapons: ['rockets', 'vulcan'] });
  const tower = { terrain: [piece('block', 24, 30, [20, 11, 2])] };

  it('air.altitude: changing it is a Fast action', () => {
    const table = flying(high, { gm: at(6, 6) }).manoeuvre('manta', 'descend');

    expect(table.unit('manta')).toMatchObject({ altitude: 'low', turn: { actionsLeft: 1 } });
    expect(table.manoeuvre('manta', 'climb').unit('manta')).toMatchObject({
      altitude: 'high',
      turn: { actionsLeft: 0 },
    });
    expect(() => flying().manoeuvre('manta', 'climb')).toThrow('is not open to manta');
  });

  it('air.high-cover, air.low-cover: what stands between hides both from each other, unless it flies high', () => {
    const covers = (altitude) => {
      const table = flying(altitude, { dom: at(24, 36, south) }, tower);
      return [seen(table, 'manta', 'dom').cover, seen(table, 'dom', 'manta').cover];
    };

    expect(covers(high)).toEqual(['unobstructed', 'unobstructed']);
    expect(covers(low)).toEqual(['no-sight', 'no-sight']);
  });

  it('air.high-cover: a unit inside cover keeps it, but an aircraft above it has none', () => {
    const table = flying(
      high,
      { dom: at(24, 40, south) },
      { terrain: [piece('woods', 24, 40), piece('woods', 24, 20)] },
    );

    expect([seen(table, 'manta', 'dom').cover, seen(table, 'dom', 'manta').cover]).toEqual([
      'in-cover',
      'unobstructed',
    ]);
  });

  it('air.high-range, r.air-range: it is 48 from all below, both ways, and arcs still apply', () => {
    const table = flying(gunship(high), { dom: at(24, 30, south, bare()), dom2: at(24, 10) });

    expect([
      seen(table, 'manta', 'dom').distance,
      seen(table, 'dom', 'manta').distance,
      seen(table, 'manta', 'zaku').distance,
    ]).toEqual([48, 48, 48]);
    expect(() => table.shoot('manta', 'dom', 'vulcan')).toThrow('48 inches away; this weapon reaches 24');
    expect(() => table.shoot('manta', 'dom2', 'rockets')).toThrow('off the facing');
    expect(table.rolling([1, 1, 1], [1]).shoot('manta', 'dom', 'rockets').plans()[0].situation.outOfRange).toBe(true);
  });

  it('air.high-elevation: it rerolls one miss', () => {
    const table = flying(gunship(high), { dom: at(24, 40, south, bare()) });

    expect(table.rolling([1, 1, 1], [5]).shoot('manta', 'dom', 'rockets').unit('dom').integrity).toBe(10);
  });

  it('r.air-range: two at High Altitude use the true distance, and neither is above the other', () => {
    const table = flying(gunship(high), { dopp: at(24, 30 + BASE, south, high) });
    const [{ situation, attack }] = table.rolling([1, 1, 1]).shoot('manta', 'dopp', 'vulcan').plans();

    expect(situation.distance).toBeCloseTo(10);
    expect(attack.rerolls).toEqual([]);
  });

  it('r.air-range: splash on the ground misses it', () => {
    const table = battle({
      zaku: at(24, 6, north, { weapons: ['heavy-bazooka'] }),
      gm: at(24, 26, south, bare()),
      manta: at(30, 26, north, high),
    });

    table.rolling([3]).shoot('zaku', 'gm', 'heavy-bazooka');

    expect([table.unit('gm').integrity, table.unit('manta').integrity]).toEqual([7, 2]);
  });

  it('air.low-boost: it Boosts only at High Altitude', () => {
    expect(flying().boost('manta', 24, 38).unit('manta').pose.z).toBe(38);
    expect(() => flying(low).boost('manta', 24, 38)).toThrow('only at High Altitude');
  });

  it('r.air-melee: it starts no fight, and can be Charged only when low', () => {
    const charged = (altitude) => battle({ dom: at(24, 32, south, bare()), manta: at(24, 20, north, bare(altitude)) });

    expect(flying(low, { dom: at(29, 29) }).move('manta', 24, 29).prompt).toEqual({ kind: 'act', seat: 0 });
    expect(charged(high).move('dom', 24, 25).prompt).toEqual({ kind: 'act', seat: 1 });
    expect(charged(low).rolling([1], [1], [1]).move('dom', 24, 25).plans().at(-1)).toMatchObject({
      attacker: 'dom',
      situation: { charge: 'front' },
    });
  });

  it('example.turn-manta: it sees over the hill, destroys the tank, and Moves on', () => {
    const table = flying(
      gunship(high),
      { magella: at(24, 44, south, { profile: { integrity: 5 } }) },
      { terrain: [piece('hill', 24, 35)] },
    );

    table.rolling([5, 5, 5], [1, 1], [4], PASS).shoot('manta', 'magella', 'rockets').move('manta', 24, 29);

    expect(table.unit('magella').status).toBe('destroyed');
    expect(table.unit('manta')).toMatchObject({ pose: { z: 29 }, ammunition: { rockets: 'empty' } });
  });

  it('example.turn-magella: a tank Shoots, then Moves behind a hill', () => {
    const table = battle(
      { magella: at(20, 10, north, { weapons: ['high-cannon'] }), gm: at(20, 46, south) },
      { terrain: [piece('hill', 29, 22)] },
    );
    expect(seen(table, 'gm', 'magella').cover).toBe('unobstructed');

    table.rolling([1]).shoot('magella', 'gm', 'high-cannon').move('magella', 23.4, 12);

    expect(table.unit('magella').pose).toMatchObject({ x: 23.4, z: 12 });
    expect(seen(table, 'gm', 'magella').hidden).toBeGreaterThan(0);
  });
});

describe('landing', () => {
  const on = (kind, manta = low) => flying(manta, {}, { terrain: [piece(kind, 24, 20)] });

  it('air.land: a Fast action, on a runway or a road, after a turn of low flight', () => {
    for (const kind of ['runway', 'road'])
      expect(on(kind).manoeuvre('manta', 'land').unit('manta')).toMatchObject({
        altitude: 'landed',
        pose: { y: 0 },
        turn: { actionsLeft: 1 },
      });
    expect(() => on('field').manoeuvre('manta', 'land')).toThrow('only on a runway or a road');
    expect(() => on('runway', high).manoeuvre('manta', 'land')).toThrow('is not open');
    expect(() => on('runway', high).manoeuvre('manta', 'descend').manoeuvre('manta', 'land')).toThrow(
      'fly low for a turn',
    );
  });

  it('r.air-land: once down it neither Drifts nor Moves, until a Fast action lifts it', () => {
    const table = upkeep(landed, { gm: at(6, 6) });

    expect(table.prompt).toEqual({ kind: 'act', seat: 0 });
    expect(() => table.move('manta', 24, 25)).toThrow('must take off first');
    expect(table.manoeuvre('manta', 'take-off').move('manta', 24, 29).unit('manta')).toMatchObject({
      altitude: 'low',
      turn: { actionsLeft: 0 },
    });
  });

  it('r.air-land: it cannot start on a roof too tall to take off from', () => {
    const onRoof = (height) =>
      deploy(
        deployment({ federation: [suit('gunperry')], terrain: [piece('block', 24, 6, [8, height, 8])] }),
        'a1',
        24,
        6,
        landed,
      );

    expect(onRoof(3).unit('a1').pose.y).toBe(3);
    expect(() => onRoof(6)).toThrow('too tall to fly low over');
  });
});
