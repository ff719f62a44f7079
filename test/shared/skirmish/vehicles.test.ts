import { describe, expect, it } from 'vitest';
import { bodyOf } from '#shared/skirmish/units';
import { at, battle, east, north, south, west } from '../../support/battle';
import { bare, blade, gun, gunner, PASS } from '../../support/duel';
import { muster, musterWith, passRounds, piece, suit } from '../../support/scenario';

const driving = (drive, terrain = [], { profile = {}, ...differences } = {}) => {
  const figures = { move: 8, integrity: 5, length: 80, abilities: [drive].flat().map((id) => ({ id })), ...profile };
  return battle({ tank: at(24, 10, north, { profile: figures, ...differences }), dom: at(66, 66) }, { terrain });
};
const across = (kind) => [piece(kind, 24, 15, [30, 0.05, 4])];

const problemsWith = (changes, lines) => musterWith('type-61', changes, [], lines).problems;
const squadron = (size) => Array.from({ length: size }, (_, place) => ({ group: 'Baker', leader: place === 0 }));

describe('what a vehicle is', () => {
  it('vehicle.definition: has Integrity 5 or less', () => {
    expect(problemsWith({ integrity: 5 })).toEqual([]);
    expect(problemsWith({ integrity: 6 })[0]).toContain('a vehicle has at most 5');
  });

  it.each([[[]], [[{ id: 'tracked' }, { id: 'hover' }]]])(
    'vehicle.type: has one way of moving, not %j',
    (abilities) => {
      expect(problemsWith({ abilities })[0]).toContain('exactly one of Tracked, Wheeled, Float and Hover');
    },
  );

  it('setup.base-other: its base is 20 mm more than its length; aircraft have a suit’s, and squads no more', () => {
    const table = battle({
      tank: at(10, 10, north, { profile: { length: 50 } }),
      manta: at(20, 10),
      rifles: at(30, 10),
    });
    const baseOf = (name) => bodyOf(table.state, table.unit(name)).radius * 2 * 25.4;

    expect(baseOf('tank')).toBeCloseTo(70);
    expect(baseOf('manta')).toBeCloseTo(120);
    expect(baseOf('rifles')).toBeLessThanOrEqual(120);
  });

  it('vehicle.squadron: up to twelve of one type, of Integrity 3 or less, with one leader', () => {
    const apc = suit('federation-apc', [], { group: 'Baker' });

    expect(problemsWith({ integrity: 3 }, squadron(12))).toEqual([]);
    expect(problemsWith({ integrity: 3 }, squadron(13))).toEqual(['Baker has 13 vehicles; the limit is 12. Split it.']);
    expect(problemsWith({ integrity: 4 }, squadron(2))[0]).toContain('Integrity 3 or less');
    expect(problemsWith({}, squadron(3).slice(1))).toEqual(['Baker needs exactly one leader, not 0. Give it one.']);
    expect(muster('federation', [suit('type-61', [], squadron(1)[0]), apc]).problems[0]).toContain('of one type');
  });

  it('vehicle.commander: costs 10 more and gains the Command tag, but cannot command the army', () => {
    const [leader, other] = muster(
      'federation',
      squadron(2).map((line) => suit('type-61', [], line)),
    ).sheets;
    const [first, ...rest] = squadron(12);

    expect([leader.points - other.points, leader.tags.includes('command')]).toEqual([10, true]);
    expect(problemsWith({}, [{ ...first, commander: true }, ...rest])[0]).toContain('orders only its own group');
  });
});

describe('moving', () => {
  it('move.rotate-90, move.rotate-180: turning costs a vehicle 3 or 6', () => {
    expect(() => driving('tracked').move('tank', 29.1, 10)).toThrow('reaches 5');
    expect(() => driving('tracked').move('tank', 24, 7.9)).toThrow('reaches 2');
  });

  it('vehicle.flank-speed, r.flank-speed: a Slow Move of twice the length, in place of a Boost', () => {
    const flank = (table, x, z) => table.send({ type: 'flank', unit: 'tank', to: { x, z } });

    expect(flank(driving('tracked'), 24, 26).prompt.seat).toBe(1);
    expect(() => flank(driving('tracked'), 24, 26.1)).toThrow('reaches 16');
    expect(() => flank(driving('tracked'), 38, 10)).toThrow('reaches 13');
    expect(() => flank(driving('tracked', [], { profile: { flank: 11 } }), 24, 22)).toThrow('reaches 11');
    expect(() => flank(driving('tracked', across('rubble')), 24, 22)).toThrow('reaches 8');
    expect(() => flank(driving('wheeled', across('minefield')), 24, 17)).toThrow('closed to tank');
    expect(() => driving('tracked', [], { profile: { boost: 16 } }).boost('tank', 24, 12)).toThrow('cannot Boost');
  });

  it('ability.tracked: Difficult and Dangerous ground work as usual', () => {
    expect(driving('tracked', across('rubble')).move('tank', 24, 14).unit('tank').integrity).toBe(5);
    expect(driving('tracked', across('minefield')).move('tank', 24, 14).unit('tank').integrity).toBe(4);
  });

  it.each(['wheeled', 'hover'])('ability.%s, r.wheeled: Difficult is Dangerous, and Dangerous is closed', (drive) => {
    expect(driving(drive, across('rubble')).move('tank', 24, 14).unit('tank').integrity).toBe(4);
    expect(() => driving(drive, across('rubble')).move('tank', 24, 14.1)).toThrow('reaches 4');
    expect(() => driving(drive, across('minefield')).move('tank', 24, 12)).toThrow('closed to tank');
  });

  it('ability.wheeled: shallows are Dangerous for it too', () => {
    expect(driving('wheeled', across('shallows')).move('tank', 24, 14).unit('tank').integrity).toBe(4);
  });

  it.each(['shallows', 'river'])('ability.hover: %s is Normal ground', (water) => {
    expect(driving('hover', across(water)).move('tank', 24, 17).unit('tank').integrity).toBe(5);
  });

  it('ability.float: moves freely on water, and never leaves it', () => {
    const afloat = () => driving('float', [piece('river', 24, 12, [8, 0.05, 14])]);

    expect(afloat().move('tank', 24, 18).unit('tank').pose.z).toBe(18);
    expect(() => afloat().move('tank', 29, 14)).toThrow('cannot leave the water');
  });

  it('terrain.sheer-vehicles: Sheer ground is closed, but for deep water to an Amphibious one', () => {
    const amphibious = ['tracked', 'amphibious'];

    expect(() => driving('tracked', across('river')).move('tank', 24, 15)).toThrow('Sheer');
    expect(() => driving('hover', across('ravine')).move('tank', 24, 15)).toThrow('Sheer');
    expect(() => driving(amphibious, across('ravine')).move('tank', 24, 15)).toThrow('Sheer');
    expect(driving(amphibious, across('river')).move('tank', 24, 15).unit('tank').pose.z).toBe(15);
  });
});

describe('turrets', () => {
  const aimTurret = (table, facing) => table.send({ type: 'turret', unit: 'tank', facing });
  const beside = (tank = {}) =>
    battle({ tank: at(24, 24, north, { weapons: [gun()], ...tank }), dom: at(44, 24, west, gunner()) });

  it('vehicle.turret: turns for nothing, once in each of its own turns', () => {
    const table = aimTurret(beside(), east);

    expect(table.unit('tank').turn.actionsLeft).toBe(2);
    expect(() => aimTurret(table, south)).toThrow('has turned its turret this turn');
    expect(() => aimTurret(table.endTurn(), south)).toThrow('not the turn');
    expect(aimTurret(table.endTurn(), south).unit('tank').turret).toBe(180);
  });

  it('ability.turreted, r.turret: the turret sets the arc for fire and for flanking', () => {
    const [forward, turned] = [beside(), aimTurret(beside(), east)];
    expect(() => forward.shoot('tank', 'dom', 'gun')).toThrow('Sight Arc');
    expect(turned.rolling([4]).shoot('tank', 'dom', 'gun').unit('dom').integrity).toBe(11);

    expect(forward.endTurn().rolling([1], [1]).shoot('dom', 'tank', 'gun').rolls('Reroll (Flank)')).toHaveLength(1);
    expect(turned.endTurn().rolling([1]).shoot('dom', 'tank', 'gun').rolls('Reroll')).toEqual([]);
  });

  it('r.turret: the hull sets movement, and carries the turret round', () => {
    const table = aimTurret(beside({ profile: { move: 4 } }), east);

    expect(() => table.move('tank', 26, 24)).toThrow('reaches 1');
    expect(() => table.turn('tank', east).shoot('tank', 'dom', 'gun')).toThrow('90° off');
  });

  it('r.turret, r.point-blank: turning to strike back brings the turret to bear', () => {
    const table = battle({
      dom: at(34, 24, west, bare({ weapons: [blade()] })),
      tank: at(24, 24, north, { weapons: ['vulcan'], turret: 180 }),
    });

    table.rolling([6, 6], [1], [1, 1], [1], [5, 5, 5]).charge('dom', 'tank');

    expect(table.unit('dom').integrity).toBe(9);
  });

  it('ability.turreted: a vehicle without it has no turret', () => {
    expect(() => aimTurret(driving('tracked'), east)).toThrow('has no turret');
  });
});

describe('the Damage Chart for machines', () => {
  const PROFILE = { integrity: 5, armour: { dice: 0, on: 6 } };
  const critical = (wounds, ...dice) =>
    battle({ dom: at(24, 10, north, gunner({ critical: 6 })), tank: at(24, 30, south, { profile: PROFILE, wounds }) })
      .rolling([6], ...dice)
      .shoot('dom', 'tank', 'gun')
      .unit('tank');

  it.each([1, 2, 3])('damage.engine-1: a %i strikes the Engine, and a second is Level 2', (face) => {
    expect(critical({}, [face], PASS).wounds).toMatchObject({ engine: 1, weapons: 0 });
    expect(critical({ engine: 1 }, [face], PASS).wounds.engine).toBe(2);
  });

  it.each([4, 5])('damage.weapons-1: a %i strikes the Weapons', (face) => {
    expect(critical({}, [face], PASS).wounds).toMatchObject({ engine: 0, weapons: 1 });
  });

  it('damage.cockpit, r.chart-full: a 6 destroys it, also when a full part is rolled again', () => {
    expect(critical({}, [6], [4]).status).toBe('destroyed');
    expect(critical({ engine: 2 }, [1], [6], [4]).status).toBe('destroyed');
  });

  it('damage.engine-1: all ground is Difficult', () => {
    expect(() => driving('tracked', [], { wounds: { engine: 1 } }).move('tank', 24, 15)).toThrow('reaches 4');
    expect(() => driving('tracked', across('rubble'), { wounds: { engine: 1 } }).move('tank', 24, 15)).toThrow(
      'reaches 4',
    );
  });

  it('damage.engine-2, r.engine: Difficult and Dangerous ground leave a quarter', () => {
    const crawl = (terrain) => () => driving('tracked', terrain, { wounds: { engine: 2 } }).move('tank', 24, 15);

    expect(crawl([])).toThrow('reaches 4');
    expect(crawl(across('rubble'))).toThrow('reaches 2');
    expect(crawl(across('minefield'))).toThrow('reaches 2');
  });

  const damaged = (weapons) =>
    battle({
      tank: at(24, 10, north, { weapons: [gun({ accuracy: 2, tags: ['reload-quick'] })], wounds: { weapons } }),
      dom: at(24, 30, south, bare()),
    })
      .rolling([4])
      .shoot('tank', 'dom', 'gun');

  it('damage.weapons-1: it hits only on 5+, and still reloads quickly', () => {
    expect(damaged(1).reload('tank', 'gun').unit('dom').integrity).toBe(12);
    expect(damaged(0).unit('dom').integrity).toBe(11);
  });

  it('damage.weapons-2: a Quick Reload is Slow', () => {
    expect(() => damaged(2).reload('tank', 'gun')).toThrow('That is a Slow action');
    expect(passRounds(damaged(2), 1).reload('tank', 'gun').unit('tank').ammunition).toEqual({});
  });
});
