import { describe, expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { at, battle, east, north, south, west } from '../../support/battle';
import { FAIL, gunner, PASS } from '../../support/duel';
import { muster, passRounds, suit } from '../../support/scenario';

const ABLE = { group: 'Able' };
const SOFT = { integrity: 2, armour: { dice: 0, on: 6 } };

/** Units in a row along z = 30, facing the Dom. */
const row = (kind, count, differences = {}) =>
  Object.fromEntries(
    range(count).map((n) => [`${kind}${n + 1}`, at(14 + n * 6, 30, south, { line: ABLE, ...differences })]),
  );
const tanks = (count, differences = {}) => row('tank', count, { profile: SOFT, ...differences });
const underFire = (units, weapon = {}) => battle({ dom: at(24, 10, north, gunner(weapon)), ...units });
const moraleOf = (table) =>
  table.state.units.filter((u) => u.seat === 0 && u.status === 'fielded').map((u) => u.morale);
const all = (count, morale) => Array(count).fill(morale);

/** A hit, Small's reroll of it, and the Destruction Table. */
const SQUAD_FALLS = [4, 4, 4];

describe('morale', () => {
  it('infantry.morale, example.morale-platoon: five squads add 5, check once and Waver together', () => {
    const table = underFire(row('rifles', 6)).rolling(SQUAD_FALLS, [3, 3]).shoot('dom', 'rifles1', 'gun');

    expect(table.rolls('Morale')[0].outcome).toContain('6 + 5 Integrity');
    expect(moraleOf(table)).toEqual(all(5, 'wavering'));
  });

  it('infantry.morale: a pass rallies every squad', () => {
    const table = underFire(row('rifles', 6, { morale: 'wavering' }));

    expect(moraleOf(table.rolling(SQUAD_FALLS, [3, 4]).shoot('dom', 'rifles1', 'gun'))).toEqual(all(5, 'steady'));
  });

  it.each([
    [[1, 1], 'wavering'],
    [[1, 2], 'steady'],
  ])('vehicle.morale, example.morale-squadron: six vehicles add 12, so %j leaves them %s', (dice, morale) => {
    const table = underFire(tanks(7, { facing: east }), { damage: 2 })
      .rolling([4], [4], dice)
      .shoot('dom', 'tank3', 'gun');

    expect(moraleOf(table)).toEqual(all(6, morale));
  });

  it('vehicle.morale: a lone vehicle checks alone, on its own Integrity', () => {
    const table = underFire(tanks(2, { line: {} }))
      .rolling([4], [5, 5])
      .shoot('dom', 'tank1', 'gun');

    expect(moraleOf(table)).toEqual(['wavering', 'steady']);
  });

  it('r.group-morale: the last Integrity is that of the whole group', () => {
    const dented = underFire(tanks(2)).rolling([4]).shoot('dom', 'tank1', 'gun');
    const last = underFire({ ...row('rifles', 2), gm: at(60, 60) });

    last.rolling(SQUAD_FALLS, PASS, PASS).shoot('dom', 'rifles1', 'gun');

    expect(dented.rolls('Morale')).toEqual([]);
    expect(
      last
        .rolls('Morale')
        .map(({ purpose }) => purpose)
        .toSorted(),
    ).toEqual(['Morale (a friend destroyed, for all of Able)', 'Morale (last Integrity, for all of Able)']);
  });

  it('r.group-morale: two losses are two checks', () => {
    const table = underFire(row('rifles', 6), { dice: 2, tags: ['multi-target'] });
    const targets = ['rifles2', 'rifles4'].map((unit) => ({ unit, shots: 1 }));

    table.rolling(SQUAD_FALLS, SQUAD_FALLS, FAIL, FAIL).send({ type: 'shoot', unit: 'dom', weapon: 'gun', targets });

    expect(moraleOf(table)).toEqual(all(4, 'routed'));
  });

  it('r.group-morale: one member that sees a Commander passes for all, but its own leader is no help', () => {
    const commanded = underFire(
      {
        ...tanks(4, { facing: west }),
        gundam: at(50, 16, north, { commander: true }),
        tank5: at(50, 30, south, { line: ABLE }),
      },
      { damage: 2 },
    );
    const led = underFire({ ...row('rifles', 3), officers: at(20, 36, south, { line: ABLE }) });

    commanded.rolling([4], [4]).shoot('dom', 'tank1', 'gun');

    expect(commanded.events.filter(({ text }) => text?.includes('gundam is in Sight'))).toHaveLength(1);
    expect(moraleOf(led.rolling(SQUAD_FALLS, FAIL).shoot('dom', 'rifles1', 'gun'))).toEqual(all(3, 'wavering'));
  });

  it('r.group-morale, morale.terrifying: a group checks once for a Terrifying enemy', () => {
    const table = battle({ dom: at(24, 10, north, { traits: ['terrifying'] }), ...row('rifles', 3) });

    expect(moraleOf(table.rolling(FAIL).idle('dom').idle('dom'))).toEqual(all(3, 'wavering'));
  });

  it('vehicle.mixed: has one leader of either kind, and pools all its Integrity', () => {
    const mixed = (squad, leader) =>
      muster('federation', [
        suit(`federation-${squad}-squad`, [], ABLE),
        suit('federation-apc', [], { ...ABLE, leader }),
      ]);
    const table = underFire({ ...row('rifles', 3), tank: at(44, 30, south, { line: ABLE, profile: SOFT }) });

    table.rolling(SQUAD_FALLS, [3, 4]).shoot('dom', 'rifles1', 'gun');

    expect([mixed('command', false).problems, mixed('rifle', true).problems]).toEqual([[], []]);
    expect(mixed('command', true).problems).toEqual(['Able needs exactly one leader, not 2. Split it.']);
    expect(table.rolls('Morale')[0].outcome).toContain('7 + 4 Integrity');
    expect(moraleOf(table)).toEqual(all(3, 'wavering'));
  });
});

describe('Orders', () => {
  /** The Federation's first Upkeep. */
  const upkeep = (others = {}, officers = {}) =>
    battle({
      dom: at(60, 60),
      officers: at(10, 10, north, { line: ABLE, ...officers }),
      rifles: at(16, 10, north, { line: ABLE }),
      gm: at(30, 10),
      ...others,
    }).endTurn();
  const COMMANDER = { gundam: at(40, 10, north, { commander: true }) };
  const pointsOf = (table) => [table.side(0).commandPoints, table.side(0).groupPoints[0]?.points];

  it('ability.platoon-leader, r.group-orders: a leader makes a point a turn, which is kept apart', () => {
    expect(pointsOf(upkeep())).toEqual([0, 1]);
    expect(pointsOf(passRounds(upkeep(), 1))).toEqual([0, 2]);
    expect(pointsOf(upkeep({}, { morale: 'routed' }))).toEqual([0, undefined]);
  });

  it('ability.platoon-leader: orders only single units of its own group', () => {
    const table = passRounds(upkeep(), 2);

    expect(() => table.order('double-time', 'gm')).toThrow('only to single units of its own group');
    expect(() => table.order('get-to-cover')).toThrow('only to single units of its own group');
    expect(pointsOf(table.order('double-time', 'rifles'))).toEqual([0, 2]);
  });

  it('vehicle.commander: a squadron’s leader orders its squadron and no other', () => {
    const leader = (group, x) => at(x, 10, north, { line: { group, leader: true } });
    const table = upkeep({ tank: leader('Baker', 50) }).order('double-time', 'tank');

    expect(() => table.order('bring-them-down', 'tank')).toThrow('Baker has 0');
  });

  it('r.group-orders: a group pays from its own points first, and then from the player’s', () => {
    const table = upkeep(COMMANDER).order('double-time', 'rifles');

    expect(pointsOf(table)).toEqual([1, 0]);
    expect(pointsOf(table.order('double-time', 'officers'))).toEqual([0, 0]);
  });

  it('r.group-orders: its points never pay for an outsider', () => {
    expect(() => upkeep(COMMANDER).order('double-time', 'gm').order('double-time', 'gundam')).toThrow('you have 0');
  });
});
