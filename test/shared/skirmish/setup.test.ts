import { describe, expect, it } from 'vitest';
import { distance, encloses } from '#shared/geometry/measure';
import { sighting } from '#shared/skirmish/sight/sight';
import { skirmish } from '#shared/skirmish/game';
import { at, BASE, battle, south } from '../../support/battle';
import { agreed, army, deploy, deployment, piece, suit } from '../../support/scenario';

const gms = (count) => Array.from({ length: count }, () => suit('gm'));
const zones = (first, second = [0, 36, 48, 48]) =>
  [first, second].map(([x1, z1, x2, z2]) => [
    [x1, z1],
    [x2, z2],
  ]);
const auto = (table) => table.send({ type: 'auto-deploy' });

describe('agreeing terms', () => {
  it('setup.players: a battle has at least two sides', () => {
    expect(agreed().forces.map(({ name }) => name)).toEqual(['Federation', 'Zeon']);
    expect(() => agreed({ armies: [army('federation', gms(1))] })).toThrow('a scenario has at least two sides');
  });

  it('setup.field: the table is at least 48 inches each way', () => {
    expect(agreed({ table: { width: 48, depth: 48 } }).field.width).toBe(48);
    expect(() => agreed({ table: { width: 72, depth: 47.9 } })).toThrow('at least 48 inches each way');
  });

  it('setup.equal-points: both armies are built to one limit', () => {
    const armies = [army('federation', gms(1), 1000), army('zeon', [suit('dom')], 1200)];

    expect(() => agreed({ armies })).toThrow('the same points limit, not 1000 and 1200');
  });

  it('setup.equal-points: an army may reach its limit, but not pass it', () => {
    const limited = (limit) => ({ armies: [army('federation', gms(2), limit), army('zeon', [suit('dom')], limit)] });

    expect(agreed(limited(340)).forces[0].units).toHaveLength(2);
    expect(() => agreed(limited(339))).toThrow('Federation: The army costs 340 points; its limit is 339.');
  });

  it('setup.faction, r.allies: an army has one faction', () => {
    expect(() => agreed({ federation: [suit('gm'), suit('dom')] })).toThrow('belongs to Zeon, not Earth Federation');
  });

  it('setup.zones: a zone is at most a quarter of the table', () => {
    expect(agreed({ zones: zones([24, 24, 0, 0]) }).forces[0].zone).toEqual({
      from: { x: 0, z: 0 },
      to: { x: 24, z: 24 },
    });
    expect(() => agreed({ zones: zones([0, 0, 48, 12.1]) })).toThrow(
      'covers 580.8 square inches; the limit is 25% of the table, 576.',
    );
  });

  it('setup.zones: zones may meet, but not overlap', () => {
    expect(agreed({ zones: zones([0, 24, 48, 36]) }).forces).toHaveLength(2);
    expect(() => agreed({ zones: zones([0, 25, 48, 37]) })).toThrow('Zones 1 and 2 overlap around 24, 37');
  });

  it.each([
    [{ zones: zones([0, 0, 50, 10]) }, 'reaches 50, 10, off a table of 48 by 48'],
    [{ objective: [24, 49] }, 'The objective at 24, 49 is off the table'],
    [{ terrain: [piece('block', 49, 5)] }, 'Piece 1 is at 49, 5, off a table of 48 by 48'],
    [{ terrain: [piece('castle', 5, 5)] }, 'Piece 1: There is no terrain piece called "castle". There are: block,'],
    [{ map: 'moon' }, 'There is no map called "moon"'],
    [{ armies: ['titans', 'zeon-raiders'] }, 'There is no army called "titans"'],
    [{ zeon: [suit('zock')] }, 'There is no profile called "zock"'],
    [{ zeon: [suit('dom', ['beam-rifle'])] }, 'weapon called "beam-rifle". There are: heavy-bazooka,'],
  ])('refuses %j', (settings, why) => {
    expect(() => agreed(settings)).toThrow(why);
  });

  it('setup.terrain-agreed: each piece is classed before play, in the match’s own terms', () => {
    const { pieces } = agreed({
      terrain: ['road', 'woods', 'minefield', 'river'].map((kind) => piece(kind, 24, 24)),
    }).field;

    expect(pieces.map(({ ground }) => ground)).toEqual(['normal', 'difficult', 'dangerous', 'sheer']);
  });

  it('setup.profile: a sheet carries the profile, the pilot and the cost', () => {
    const { b1 } = agreed({
      zeon: [suit('acguy', [], { name: 'シャア専用', pilot: { name: 'José', rank: 2 } })],
    }).sheets;

    expect(b1).toMatchObject({ name: 'シャア専用', faction: 'zeon', tags: ['space-unsuitable'], shield: null });
    expect(b1).toMatchObject({ move: 4, boost: 8, integrity: 4, armour: { dice: 2, on: 5 } });
    expect(b1).toMatchObject({ abilities: [{ id: 'amphibious' }], pilot: { name: 'José', rank: 2 }, points: 140 });
  });

  it('setup.weapon-profile: a sheet carries each weapon’s figures', () => {
    const [gun, nail] = agreed({ zeon: [suit('acguy', ['mega-particle-gun', 'iron-nail'])] }).sheets.b1.weapons;

    expect(gun).toMatchObject({
      class: 'beam',
      mount: 'mounted',
      dice: 1,
      range: [12, 36],
      accuracy: 3,
      critical: 5,
      damage: 4,
    });
    expect(gun.tags.toSorted()).toEqual(['penetration', 'reload-slow']);
    expect(nail).toMatchObject({ kind: 'melee', dexterity: 1, dice: 1, accuracy: 4, critical: 6, damage: 2 });
  });

  it('gives every unit a name of its own', () => {
    const named = (...names) => names.map((name) => suit('gm', [], { name }));

    const { sheets } = agreed({ federation: named('Red', 'Red', 'Red 1'), zeon: [suit('dom', [], { name: 'Red' })] });

    expect(Object.values(sheets).map(({ name }) => name)).toEqual(['Red 2', 'Red 3', 'Red 1', 'Red 4']);
  });
});

describe('deployment', () => {
  it('setup.deploy: the sides alternate, and the larger finishes alone', () => {
    const table = deployment({ federation: gms(3) });

    deploy(table, 'a2', 10, 6);
    expect(() => deploy(table, 'a1', 20, 6)).toThrow('Pick one of the units that is waiting');
    deploy(table, 'b1', 10, 42);
    expect(table.prompt).toMatchObject({ seat: 0, units: ['a1', 'a3'] });
    expect(() => deploy(table, 'a2', 20, 6)).toThrow('waiting to be placed');
    deploy(deploy(table, 'a1', 20, 6), 'a3', 30, 6);

    expect(table.prompt).toEqual({ kind: 'act', seat: 0 });
  });

  it('setup.deploy: the whole base stands in the zone', () => {
    expect(deploy(deployment(), 'a1', 24, 12 - BASE / 2).unit('a1').status).toBe('fielded');
    expect(() => deploy(deployment(), 'a1', 24, 10)).toThrow(
      '0.4 inches short of being wholly in your deployment zone',
    );
  });

  it('setup.deploy: nobody acts until all have deployed', () => {
    expect(() => deploy(deployment(), 'a1', 24, 6).move('a1', 24, 8)).toThrow('Deploy a unit first');
  });

  it('setup.base-suit: bases are 120 mm across, and may touch but not overlap', () => {
    const second = (x) => deploy(auto(deploy(deployment({ federation: gms(2) }), 'a1', 10, 6)), 'a2', x, 6);

    expect(second(14.724).unit('a2').status).toBe('fielded');
    expect(() => second(14.7)).toThrow('by 0.02 inches');
  });

  it('setup.deploy: a suit may start on a roof, but not in a wall or deep water', () => {
    const town = () => deployment({ terrain: [piece('apartments', 10, 6), piece('pond', 30, 6)] });

    expect(deploy(town(), 'a1', 10, 6).unit('a1').pose.y).toBe(6);
    expect(() => deploy(town(), 'a1', 14, 6)).toThrow('overlap the Apartments by 1.4 inches');
    expect(() => deploy(town(), 'a1', 30, 6)).toThrow('Sheer');
  });

  it('setup.facing: a unit is placed facing any way', () => {
    expect(deploy(deployment(), 'a1', 24, 6, { facing: -45 }).unit('a1').pose.facing).toBe(315);
  });

  it('setup.start-weapon: the player picks the carried weapon that starts in hand', () => {
    const armed = () => deployment({ federation: [suit('gm', ['vulcan', 'low-gun', 'beam-saber'])] });

    expect(deploy(armed(), 'a1', 24, 6).unit('a1').inHand).toBe('low-gun');
    expect(deploy(armed(), 'a1', 24, 6, { weapon: 'beam-saber' }).unit('a1').inHand).toBe('beam-saber');
    expect(() => deploy(armed(), 'a1', 24, 6, { weapon: 'vulcan' })).toThrow('carries no such weapon');
  });

  it('setup.deploy: auto-deploy places one side, facing the enemy and off the mines, and leaves the other its turns', () => {
    const table = deployment({
      federation: gms(2),
      zeon: [suit('dom'), suit('dom')],
      terrain: [piece('minefield', 24, 9)],
    });

    deploy(auto(table), 'b1', 10, 42);

    expect(table.prompt).toMatchObject({ seat: 1, units: ['b2'] });
    for (const { pose } of [table.unit('a1'), table.unit('a2')]) {
      expect(pose.facing).toBe(0);
      expect(distance(pose, { x: 24, z: 9 })).toBeGreaterThan(5);
    }
  });

  it('setup.deploy: a zone with no room left is widened, so that play goes on', () => {
    const table = deployment({ federation: gms(2), zones: zones([0, 0, 10, 5]) });
    expect(table.prompt.zone.to).toEqual({ x: 10, z: 5 });

    auto(deploy(table, 'a1', 5, 2.5));

    expect(table.prompt.zone.to).toEqual({ x: 15, z: 10 });
    expect(encloses(table.prompt.zone, auto(table).unit('a2').pose, BASE / 2)).toBe(true);
  });

  it('setup.deploy, r.wipe: with no ground to stand on at all, the battle ends in a draw', () => {
    const table = deployment({ terrain: [piece('river', 24, 24, [48, 0.05, 48])] });

    expect(table.result.winners).toEqual([]);
  });
});

describe('what everyone may know', () => {
  it('setup.measure: anything can be measured from any seat’s view, on the other side’s turn too', () => {
    const { state } = battle({ gm: at(24, 10), zaku: at(24, 30, south) });

    for (const seat of [0, 1, null]) {
      const view = skirmish.view(state, seat);
      expect(sighting(view, view.units[1], view.units[0]).distance).toBeCloseTo(20 - BASE);
    }
  });

  it('setup.tokens: the opponent is shown all that a token would mark', () => {
    const gundam = at(24, 10, 0, {
      commander: true,
      weapons: ['heavy-bazooka', 'beam-saber'],
      morale: 'wavering',
      shield: 0,
    });
    const table = battle({ gundam, gm: at(50, 10), zaku: at(24, 30, south) }, { commandPoints: 5 });
    table.order('get-to-cover').endOrders().rolling([1]).shoot('gundam', 'zaku', 'heavy-bazooka');
    table.switchTo('gundam', 'beam-saber');

    const { units, sides } = skirmish.view(table.state, 1);

    expect(sides[0]).toMatchObject({ commandPoints: 2, effects: [{ id: 'get-to-cover' }] });
    expect(units[0]).toMatchObject({ inHand: 'beam-saber', morale: 'wavering', shield: 0, turn: { actionsLeft: 0 } });
    expect(units[0].ammunition).toEqual({ 'heavy-bazooka': 'empty' });
  });
});

it('deploys 60 units automatically for one command, and then asks again', () => {
  const table = deployment({
    armies: [army('federation', gms(32), 20_000), army('federation', gms(32), 20_000)],
    table: { width: 96, depth: 48 },
    zones: zones([0, 0, 96, 12], [0, 36, 96, 48]),
  });
  const waiting = () => table.state.units.filter(({ status }) => status === 'undeployed').length;

  auto(auto(table));
  expect([waiting(), table.prompt.kind]).toEqual([3, 'deploy']);
  auto(table);
  expect(waiting()).toBe(0);
});
