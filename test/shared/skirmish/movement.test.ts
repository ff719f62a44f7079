import { describe, expect, it } from 'vitest';
import { ahead } from '#shared/geometry/measure';
import { furthestMove } from '#shared/skirmish/movement/furthest';
import { at, BASE, battle, east, north, south } from '../../support/battle';
import { piece } from '../../support/scenario';

const START = { x: 24, z: 24 };

/** One suit at START facing north, with its enemy far away. */
const alone = (name, settings = {}, differences = {}) =>
  battle({ [name]: at(24, 24, north, { seat: 0, ...differences }), acguy: at(68, 68) }, settings);

function go(table, name, heading, inches) {
  const { x, z } = ahead(START, heading, inches);
  return table.move(name, x, z);
}

describe('Move', () => {
  it('move.basic: goes up to Move in a straight line, and no further', () => {
    expect(alone('zaku').move('zaku', 24, 28).unit('zaku').pose).toEqual({ x: 24, y: 0, z: 28, facing: north });
    expect(alone('zaku').move('zaku', 24, 24.5).unit('zaku').pose.z).toBe(24.5);
    expect(() => alone('zaku').move('zaku', 24, 28.4)).toThrow('4.4 inches away; this Move reaches 4.');
  });

  it('move.basic: a refusal never rounds onto the limit', () => {
    expect(() => alone('zaku').move('zaku', 24, 28.004)).toThrow('4.004 inches away; this Move reaches 4.');
  });

  it.each([
    ['move.basic', 60, 10],
    ['move.basic', -60, 10],
    ['move.rotate-90', 60.1, 8],
    ['move.rotate-90', 90, 8],
    ['move.rotate-90', -90, 8],
    ['move.rotate-180', 90.1, 6],
    ['move.rotate-180', -90.1, 6],
    ['move.rotate-180', 180, 6],
  ])('%s: a Dom heading %d° off its facing goes %d', (_, heading, reach) => {
    expect(go(alone('dom'), 'dom', heading, reach).events[0].distance).toBeCloseTo(reach);
    expect(() => go(alone('dom'), 'dom', heading, reach + 0.1)).toThrow(`this Move reaches ${reach}`);
  });

  it('move.rotate-90: the refusal says what the turn cost', () => {
    expect(() => go(alone('dom'), 'dom', 60.2, 9)).toThrow('reaches 8 (−2: turning 60.2°)');
  });

  it('move.end-facing, example.move-point-b: a Zaku turning 90° goes 2, and faces that way', () => {
    expect(alone('zaku').move('zaku', 26, 24).unit('zaku').pose).toEqual({ x: 26, y: 0, z: 24, facing: east });
    expect(() => alone('zaku').move('zaku', 26.1, 24)).toThrow('reaches 2');
  });

  it('move.pivot, example.move-point-a: a Zaku heading behind it only turns, which costs the action', () => {
    const zaku = alone('zaku').move('zaku', 24, 23).unit('zaku');

    expect(zaku.pose).toEqual({ ...START, y: 0, facing: south });
    expect(zaku.turn.actionsLeft).toBe(1);
  });

  it('move.pivot: a suit with an inch left after turning does move', () => {
    expect(alone('gouf-custom').move('gouf-custom', 24, 23).unit('gouf-custom').pose.z).toBe(23);
  });

  it('r.rotation: a Move of 0 may face any way', () => {
    expect(alone('dom').turn('dom', -135).unit('dom').pose).toEqual({ ...START, y: 0, facing: 225 });
  });

  it('move.minimum, r.move-floor: terrain halves, turning is taken from the rest, and 1 is always left', () => {
    const rubble = { terrain: [piece('rubble', 24, 24)] };

    expect(() => alone('dom', rubble).move('dom', 27.1, 24)).toThrow('reaches 3 (Halved: Rubble; −2: turning 90°)');
    expect(alone('zaku', rubble).move('zaku', 25, 24).unit('zaku').pose.x).toBe(25);
    expect(() => alone('zaku', rubble).move('zaku', 25.1, 24)).toThrow('Never less than 1');
  });

  it('move.measure, r.move-measure: measuring front to back adds a base to a real move', () => {
    const generous = () => alone('zaku', { options: { moveMeasure: 'front-to-back' } });

    expect(
      generous()
        .move('zaku', 24, 28 + BASE)
        .unit('zaku').pose.z,
    ).toBeCloseTo(28 + BASE);
    expect(() => generous().move('zaku', 24, 32.74)).toThrow('8.74 inches away; this Move reaches 8.724');
    expect(generous().move('zaku', 24, 23).unit('zaku').pose.z).toBe(24);
  });

  it('r.edges: a base may touch the edge of the table, but not cross it', () => {
    const table = () => battle({ zaku: at(24, 5, south), gm: at(60, 60) });

    expect(
      table()
        .move('zaku', 24, BASE / 2)
        .unit('zaku').pose.z,
    ).toBe(2.362);
    expect(() => table().move('zaku', 24, 2.06)).toThrow('0.3 inches over the edge');
  });
});

describe('other units', () => {
  const withFriend = (z, x = 24) =>
    battle({ dom: at(24, 10, north, { profile: { move: 14 } }), zaku: at(x, z), gm: at(60, 60) });

  it('move.allies: a suit passes through a friend, from and to outside its close combat range', () => {
    expect(withFriend(16.1).move('dom', 24, 22.2).unit('dom').pose.z).toBe(22.2);
    expect(() => withFriend(16).move('dom', 24, 23)).toThrow('over 6 inches from its centre; this is 6.');
    expect(() => withFriend(17).move('dom', 24, 22.5)).toThrow('this is 5.5.');
  });

  it('move.allies: passing beside a friend is free', () => {
    expect(
      withFriend(12, 24 + BASE)
        .move('dom', 24, 14)
        .unit('dom').pose.z,
    ).toBe(14);
    expect(() => withFriend(12, 28.6).move('dom', 24, 14)).toThrow('To pass through zaku');
  });

  it.each(['move', 'boost'])('r.edges: a %s may end with bases touching, but not overlapping', (pace) => {
    expect(
      withFriend(20)
        [pace]('dom', 24, 20 - BASE)
        .unit('dom').pose.z,
    ).toBe(15.276);
    expect(() => withFriend(20)[pace]('dom', 24, 15.6)).toThrow('overlap zaku by 0.3 inches');
  });

  it.each(['move', 'boost'])('move.enemies: a %s never passes through an enemy', (pace) => {
    const locked = battle({ dom: at(24, 10), gm: at(24, 15, south) });

    expect(() => locked[pace]('dom', 24, 20)).toThrow('runs through gm, an enemy');
  });

  it.each(['move', 'boost'])('move.enemies, r.boost: a %s past an enemy stops at its close combat range', (pace) => {
    const passing = (x) => battle({ dom: at(24, 10), gm: at(x, 17, south) });
    expect(passing(30.1)[pace]('dom', 24, 20).unit('dom').pose.z).toBe(20);

    const table = passing(27.6).rolling([6, 6, 1], [1, 1], [1]);

    expect(table[pace]('dom', 24, 20).events[0]).toMatchObject({ to: { x: 24, z: 12.2 }, charge: true });
  });
});

describe('obstacles', () => {
  const walled = (height) => alone('dom', { terrain: [piece('block', 24, 29, [10, height, 0.5])] });

  it('move.tall-cover: a suit steps over half its height, and no more', () => {
    expect(walled(2.5).move('dom', 24, 34).unit('dom').pose.z).toBe(34);
    expect(() => walled(2.6).move('dom', 24, 34)).toThrow(
      'meets the Block after 2.4 inches. It is 2.6 tall; a Move steps over 2.5 at most.',
    );
  });

  it('move.tall-cover: the whole base is swept, so it cannot clip a corner', () => {
    const passing = (gap) => alone('dom', { terrain: [piece('block', 24 + gap + Math.SQRT2, 29, [2, 4, 2], 45)] });

    expect(
      passing(BASE / 2)
        .move('dom', 24, 34)
        .unit('dom').pose.z,
    ).toBe(34);
    expect(() => passing(BASE / 2 - 0.01).move('dom', 24, 34)).toThrow('meets the Block');
  });

  it('move.tall-cover: a gap must be as wide as the base', () => {
    const gate = (width) =>
      alone('dom', { terrain: [-1, 1].map((side) => piece('block', 24 + side * (2 + width / 2), 29, [4, 4, 1])) });

    expect(gate(4.73).move('dom', 24, 34).unit('dom').pose.z).toBe(34);
    expect(() => gate(4.71).move('dom', 24, 34)).toThrow('meets the Block');
  });

  it('move.tall-cover: a suit against a wall may walk along it or away from it', () => {
    const against = () => alone('dom', { terrain: [piece('block', 25 + BASE / 2, 24, [2, 6, 30])] });

    expect(against().move('dom', 24, 34).unit('dom').pose.z).toBe(34);
    expect(against().move('dom', 20, 24).unit('dom').pose.x).toBe(20);
    expect(() => against().move('dom', 24.1, 34)).toThrow('meets the Block');
  });

  it('move.tall-cover: a wall is measured from the ground beside it, not from the hills at each end', () => {
    const hills = [24, 36].map((z) => piece('hill', 24, z, [8, 3, 5]));
    const valley = alone(
      'dom',
      { terrain: [...hills, piece('block', 24, 30, [10, 4, 0.5])] },
      { profile: { move: 24 } },
    );

    expect(() => valley.move('dom', 24, 36)).toThrow('It is 4 tall');
  });

  it('r.tall-cover: woods and ruins can be entered, however tall', () => {
    for (const kind of ['woods', 'ruins']) {
      expect(
        alone('dom', { terrain: [piece(kind, 24, 30)] })
          .move('dom', 24, 29)
          .unit('dom').pose.z,
      ).toBe(29);
    }
  });

  it('r.edges: a base cannot be left across a low wall', () => {
    expect(() => walled(1).move('dom', 24, 27)).toThrow('overlap the Block by 0.6 inches');
  });

  it('finds the longest legal Move towards a point', () => {
    const table = walled(4);

    const { to } = furthestMove(table.state, table.unit('dom'), 'move', { x: 24, z: 60 });

    expect(to.z).toBeCloseTo(28.75 - BASE / 2, 1);
    expect(table.move('dom', to.x, to.z).unit('dom').pose).toEqual(to);
  });
});

describe('Boost', () => {
  it('move.boost, move.boost-facing: goes up to Boost in any direction, and keeps its facing', () => {
    expect(alone('zaku').boost('zaku', 24, 16).unit('zaku').pose).toEqual({ x: 24, y: 0, z: 16, facing: north });
    expect(() => alone('zaku').boost('zaku', 24, 15.9)).toThrow('8.1 inches away; this Boost reaches 8.');
  });

  it('move.boost, r.boost: the printed figure counts, even where it is not twice Move', () => {
    expect(() => alone('zaku', {}, { profile: { boost: 5 } }).boost('zaku', 24, 30)).toThrow('reaches 5.');
  });

  it('move.boost-terrain: neither terrain nor the first Leg damage shortens it', () => {
    const terrain = [piece('woods', 24, 24), piece('minefield', 24, 26, [8, 0.05, 2])];

    expect(
      alone('zaku', { terrain }, { wounds: { leg: 1 } })
        .boost('zaku', 24, 32)
        .unit('zaku').pose.z,
    ).toBe(32);
  });

  it('move.boost-terrain: the second Leg damage halves it, rounding down', () => {
    const lame = () => alone('zaku', {}, { wounds: { leg: 2 }, profile: { boost: 9 } });

    expect(lame().boost('zaku', 24, 28).unit('zaku').pose.z).toBe(28);
    expect(() => lame().boost('zaku', 24, 28.1)).toThrow('reaches 4 (Halved: Leg damage)');
  });

  it('move.no-boost: a suit with no Boost cannot', () => {
    expect(() => alone('zaku', {}, { profile: { boost: null } }).boost('zaku', 24, 25)).toThrow('cannot Boost');
  });

  it('move.boost-over: clears a building that stops a Move', () => {
    const table = alone('dom', { terrain: [piece('tower', 24, 29)] });

    expect(() => table.move('dom', 24, 34)).toThrow('meets the Tower');
    expect(table.boost('dom', 24, 34).unit('dom').pose).toMatchObject({ y: 0, z: 34 });
  });

  it('move.boost-over, r.boost: climbing to a roof counts the straight line through the air', () => {
    const below = (height) => alone('zaku', { terrain: [piece('block', 24, 30.4, [6, height, 6])] });

    expect(below(4.8).boost('zaku', 24, 30.4).unit('zaku').pose.y).toBe(4.8);
    expect(() => below(5).boost('zaku', 24, 30.4)).toThrow('8.1 inches away; this Boost reaches 8.');
  });

  it.each([
    ['a pitched roof', piece('warehouse', 24, 34, [8, 4, 8])],
    ['a roof narrower than the base', piece('block', 24, 34, [4.7, 3, 8])],
    ['the edge of a roof', piece('block', 26, 34, [8, 3, 8])],
  ])('move.boost-over: there is no landing on %s', (_, building) => {
    expect(() => alone('dom', { terrain: [building] }).boost('dom', 24, 34)).toThrow('no flat room');
  });
});

describe('roofs', () => {
  const onRoof = (height, ...more) => alone('dom', { terrain: [piece('block', 24, 27, [12, height, 12]), ...more] });

  it('move.boost-over: a suit walks about on a roof, clear of the ground below', () => {
    const table = onRoof(6, piece('minefield', 24, 27, [20, 0.05, 20])).move('dom', 24, 30.5);

    expect(table.unit('dom')).toMatchObject({ pose: { y: 6, z: 30.5 }, integrity: 5 });
  });

  it('move.tall-cover: only a Boost leaves a high roof, but a suit steps down from a low one', () => {
    expect(() => onRoof(6).move('dom', 24, 18)).toThrow('It is 6 inches down from the Block');
    expect(onRoof(6).boost('dom', 24, 18).unit('dom').pose.y).toBe(0);
    expect(onRoof(2).move('dom', 24, 18).unit('dom').pose.y).toBe(0);
  });

  it('move.tall-cover: what stands on a roof is measured from the roof', () => {
    const parapet = (top) => onRoof(6, piece('block', 24, 27, [12, top, 0.5]));

    expect(parapet(8.5).move('dom', 24, 30).unit('dom').pose.y).toBe(6);
    expect(() => parapet(9).move('dom', 24, 30)).toThrow('It is 3 tall');
  });
});
