import { describe, expect, it } from 'vitest';
import { ahead } from '#shared/geometry/measure';
import { sighting } from '#shared/skirmish/sight/sight';
import { at, BASE, battle, east, north, south, west } from '../../support/battle';
import { clash, duel } from '../../support/duel';
import { agreed, deploy, deployment, passRounds, piece, suit } from '../../support/scenario';

const theatre = 'space';
const table48 = { theatre, width: 48, depth: 48 };

/** Zeon is about to act. */
const inSpace = (units, settings = {}) => battle({ ...units, gm9: at(66, 66) }, { theatre, ...settings });

/** The Federation is about to end its turn, and then Zeon Drifts. */
const adrift = (units, settings = {}) => battle({ gm9: at(66, 66), ...units }, { theatre, ...settings });

/** A Zaku (Move 4) that faces north. */
const zaku = (drift, more = {}, x = 24, z = 20) => at(x, z, north, { drift, ...more });
const placeOf = (table, name) => [table.unit(name).pose.x, table.unit(name).pose.z];

describe('who fights there', () => {
  it('space.general, tag.space-unsuitable: no unit with the S tag, and no weather', () => {
    expect(agreed({ table: table48 }).field.theatre).toBe('space');
    expect(() => agreed({ table: table48, zeon: [suit('acguy')] })).toThrow('Acguy cannot fight in space');
    expect(() => agreed({ table: table48, options: { environment: 'bad-weather' } })).toThrow('cannot be met in space');
  });

  it('ability.spacecraft: it is fielded nowhere else', () => {
    const federation = [suit('saberfish')];

    expect(agreed({ federation, table: table48 }).forces[0].units).toHaveLength(1);
    expect(() => agreed({ federation })).toThrow('Saberfish can fight only in space');
  });
});

describe('Drift', () => {
  it('space.indicator, r.drift-boost: a unit starts Drifting any way, or stopped', () => {
    const table = deployment({ table: table48, federation: [suit('gm'), suit('gm')] });
    deploy(table, 'a1', 24, 6, { drift: west });
    deploy(table, 'b1', 24, 42);
    deploy(table, 'a2', 36, 6, { drift: null });

    expect([placeOf(table, 'a1'), placeOf(table, 'a2'), placeOf(table, 'b1')]).toEqual([
      [20, 6],
      [36, 6],
      [24, 42],
    ]);
  });

  it('space.drift, example.drift-1: its full Move, facing as it was, for no action', () => {
    const table = adrift({ zaku: zaku(east) }).endTurn();

    expect(table.unit('zaku')).toMatchObject({
      pose: { x: 28, z: 20, facing: north },
      drift: east,
      turn: { actionsLeft: 2 },
    });
    expect(placeOf(table.endTurn(), 'zaku')).toEqual([28, 20]);
  });

  it('space.redirect, example.drift-2: it follows the turn’s last Move', () => {
    const table = inSpace({ zaku: zaku(east) });
    const first = ahead({ x: 24, z: 20 }, -10, 4);
    const second = ahead(first, 79.9, 1.999);

    table.move('zaku', first.x, first.z).move('zaku', second.x, second.z).endTurn();

    expect(table.unit('zaku').pose.x).toBeCloseTo(ahead(second, 79.9, 4).x, 1);
    expect(table.unit('zaku').pose.z).toBeCloseTo(ahead(second, 79.9, 4).z, 1);
  });

  it('r.drift-boost: a Boost sets it too, and a turn on the spot does not', () => {
    expect(
      inSpace({ zaku: zaku(east) })
        .boost('zaku', 24, 12)
        .unit('zaku').drift,
    ).toBe(south);
    expect(
      inSpace({ zaku: zaku(east) })
        .turn('zaku', west)
        .unit('zaku'),
    ).toMatchObject({ drift: east, turn: { actionsLeft: 1 } });
  });

  it('space.general, r.drift-boost: terrain and Leg damage halve it, once', () => {
    const drifted = (more, ...terrain) =>
      adrift({ zaku: zaku(north, more) }, { terrain })
        .endTurn()
        .unit('zaku');
    const [lame, debris] = [{ wounds: { leg: 1 } }, piece('debris-field', 24, 22)];

    expect([drifted(lame), drifted({}, debris), drifted(lame, debris)].map(({ pose }) => pose.z)).toEqual([22, 22, 22]);
    expect(drifted({}, piece('asteroid-belt', 24, 22)).integrity).toBe(3);
  });

  it('r.drift-edge: at the edge of the table it stops', () => {
    const { pose, drift, integrity } = adrift({ zaku: zaku(west, {}, 4) })
      .endTurn()
      .unit('zaku');

    expect(pose.x).toBeCloseTo(BASE / 2, 1);
    expect([drift, integrity]).toEqual([null, 4]);
  });

  it('space.stop: a Fast action, after which it does not Drift, and turns for nothing', () => {
    const table = inSpace({ zaku: zaku(east) })
      .manoeuvre('zaku', 'stop')
      .turn('zaku', south);
    expect(table.unit('zaku')).toMatchObject({ pose: { facing: south }, turn: { actionsLeft: 1 } });

    expect(placeOf(passRounds(table, 1), 'zaku')).toEqual([24, 20]);
    expect(table.move('zaku', 24, 24).unit('zaku').drift).toBe(north);
    expect(() => table.move('zaku', 28, 24)).toThrow('reaches 2');
  });

  it('r.drift-boost: a stopped unit turns free only in its own activation', () => {
    const table = inSpace({ zaku: zaku(null), zaku2: zaku(null, {}, 40) }).idle('zaku2');

    expect(() => table.turn('zaku', south)).toThrow('zaku2 has a Fast action left');
    expect(() => table.idle('zaku2').turn('zaku2', south)).toThrow('already acted');
  });

  it('friends in file do not run into one another', () => {
    const table = adrift({
      zaku: zaku(north),
      zaku2: zaku(north, {}, 24, 25),
      zaku3: zaku(north, {}, 24, 30),
    }).endTurn();

    expect(['zaku', 'zaku2', 'zaku3'].map((name) => table.unit(name).pose.z)).toEqual([24, 29, 34]);
  });

  it('the head of a file Drifts first, even when a stopped friend is in its way', () => {
    const table = adrift({
      zaku: zaku(north),
      zaku2: zaku(north, {}, 24, 26),
      zaku3: zaku(null, {}, 24, 34),
    }).endTurn();

    expect(table.prompt.question).toBe('zaku2 is about to Drift into zaku3.');
    expect(table.choose('avoid').unit('zaku')).toMatchObject({ pose: { z: 24 }, drift: north });
  });
});

describe('Grab On', () => {
  const pair = (rider = {}, carrier = {}, x = 29) =>
    inSpace({ zaku: zaku(east, rider, x), zaku2: zaku(north, carrier) });
  const grab = (table) => table.manoeuvre('zaku', 'grab', 'zaku2');
  const riding = (...given) => grab(pair(...given)).idle('zaku');

  it('space.grab: a Fast action, on a friend in close combat range with as much Integrity left', () => {
    expect(grab(pair({}, {}, 30)).unit('zaku')).toMatchObject({ carrier: 'zaku2', turn: { actionsLeft: 1 } });
    expect(grab(pair({ integrity: 3 }, { integrity: 3 })).unit('zaku').carrier).toBe('zaku2');
    expect(() => grab(pair({}, {}, 30.1))).toThrow('not in close combat range');
    expect(() => grab(pair({}, { integrity: 3 }))).toThrow('it needs at least 4');
    expect(() => grab(pair({}, { seat: 0 }))).toThrow('Pick a friend');
  });

  it('space.grab: only a suit does it, and only in space', () => {
    expect(() => grab(pair({ profile: { type: 'spacecraft', shield: null } }))).toThrow('is not open');
    expect(() => grab(battle({ zaku: at(29, 20), zaku2: at(24, 20), gm: at(66, 66) }))).toThrow('is not open');
  });

  it('space.grabbed: it goes with its carrier’s Moves and Drift, and makes none of its own', () => {
    expect(() => grab(pair()).move('zaku', 29, 22)).toThrow('is holding on');
    const table = riding().move('zaku2', 24, 23);
    expect(placeOf(table, 'zaku')).toEqual([29, 23]);

    passRounds(table, 1).choose('hold-on');

    expect([placeOf(table, 'zaku'), placeOf(table, 'zaku2')]).toEqual([
      [29, 27],
      [24, 27],
    ]);
    expect(() => table.boost('zaku', 29, 33)).toThrow('is holding on');
  });

  it('space.grabbed: two riders in file keep their places', () => {
    const rider = (z) => zaku(null, { carrier: 'zaku2' }, 28.8, z);
    const table = inSpace({ zaku2: zaku(north), zaku: rider(17.5), zaku3: rider(22.5) }).move('zaku2', 24, 24);

    expect([placeOf(table, 'zaku'), placeOf(table, 'zaku3')]).toEqual([
      [28.8, 21.5],
      [28.8, 26.5],
    ]);
  });

  it('space.grabbed: it may shoot, but has no shield', () => {
    const table = inSpace({
      zaku: zaku(east, { weapons: ['medium-gun'], profile: { abilities: [] } }, 29),
      zaku2: zaku(null),
      gm: at(29, 40, south, { weapons: ['low-gun'] }),
    });

    expect(grab(table).rolling([1, 1]).shoot('zaku', 'gm', 'medium-gun').plans()).toHaveLength(1);
    expect(table.endTurn().rolling([1, 1, 1]).shoot('gm', 'zaku', 'low-gun').plans()[0]).toMatchObject({
      shield: null,
      shieldDenied: ['Grab On'],
    });
  });

  it('space.grabbed: it lets go in Upkeep for nothing', () => {
    const table = passRounds(riding(), 1).choose('let-go');

    expect(table.unit('zaku')).toMatchObject({ carrier: null, drift: north, turn: { actionsLeft: 2 } });
    expect(placeOf(table.move('zaku2', 24, 28), 'zaku')).toEqual([29, 24]);
  });
});

describe('shooting and close combat', () => {
  it('space.cover: only what is within 6 of the target gives any', () => {
    const cover = (gap, where = theatre) => {
      const terrain = [piece('block', 24, 40 - BASE / 2 - gap - 1, [12, 8, 2])];
      const table = battle({ gm: at(24, 10), zaku: at(24, 40, south) }, { theatre: where, terrain });
      return sighting(table.state, table.unit('gm'), table.unit('zaku')).cover;
    };

    expect([cover(6), cover(6.1), cover(6.1, 'planet')]).toEqual(['no-sight', 'unobstructed', 'no-sight']);
  });

  it('space.no-elevation: standing higher gives no reroll', () => {
    const from = (where) =>
      duel({ weapons: ['beam-rifle'] }, {}, { theatre: where, terrain: [piece('block', 24, 6, [8, 3, 8])] });
    const rerolls = (table) => table.shoot('gundam', 'dom', 'beam-rifle').plans()[0].attack.rerolls.length;

    expect([rerolls(from('planet').rolling([1], [1])), rerolls(from(theatre).rolling([1]))]).toEqual([1, 0]);
  });

  it('space.no-volley: nothing is lobbed', () => {
    const table = duel({ weapons: [{ table: 'rockets', volley: true }] }, {}, { theatre, cover: 'obstructed' });

    expect(() =>
      table.send({ type: 'shoot', unit: 'gundam', weapon: 'rockets', targets: [{ unit: 'dom' }], volley: true }),
    ).toThrow('No Volley can be fired: Space');
  });

  it('space.melee: the victor is left with no Drift, and the loser Drifts the way it Fell Back', () => {
    const table = clash({ weapons: ['beam-saber'], drift: west }, { drift: east }, { theatre });

    table.charge('gundam', 'dom').rolling([3, 1], [1], [1]).choose('beam-saber');

    expect([table.unit('gundam').drift, table.unit('dom').drift]).toEqual([null, north]);
  });
});
