import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { startMatch } from '#shared/engine/match';
import { writeMatch } from '#shared/formats/write-match';
import { clearance, outlineThrough, overlaps } from '#shared/geometry/outline';
import { bodyOfPiece } from '#shared/geometry/piece';
import { skirmish } from '#shared/skirmish/game';
import { stopForEnemies } from '#shared/skirmish/movement/approach';
import { footingOnTerrain } from '#shared/skirmish/movement/footing';
import { checkAnyMatch } from '#shared/formats/any-match';
import { barredSpots } from '#shared/skirmish/placing/barred-spots';
import { coverAmong } from '#shared/skirmish/sight/sight';
import { caughtIn } from '#shared/skirmish/terrain/collapse';
import { blocksOn, blocksTouching } from '#shared/skirmish/terrain/near';
import { bodyOf } from '#shared/skirmish/units';
import { at, battle, north, south } from '../../support/battle';
import { gunner } from '../../support/duel';
import { TestMatch } from '../../support/match';
import { agreed, deployment, piece, scenario, suit } from '../../support/scenario';

const table = (terrain, gm = at(24, 10, north, gunner())) => battle({ gm, zaku: at(24, 40, south) }, { terrain });
const raised = (line, elevation) => ({ ...line, elevation });
const hidden = ({ state }) =>
  coverAmong(state.terms.field, ...state.units.map((unit) => bodyOf(state, unit)), []).hidden;
const footing = (laid, x, z) => footingOnTerrain(laid.state, laid.unit('gm'), { x, z });

// prettier-ignore
const HORSESHOE = [[-0.5, -0.5], [-0.3, -0.5], [-0.3, 0.3], [0.3, 0.3], [0.3, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];

const modelOf = (colliders, flipped = false) => ({ hash: 'a'.repeat(64), colliders, flipped });
const pillar = (x) => ({ at: [x, 0, 0], size: [0.2, 0.75, 1] });
const ARCH = {
  ...piece('model', 24, 15.5, [20, 8, 6]),
  model: modelOf([pillar(-0.4), pillar(0.4), { at: [0, 0.75, 0], size: [1, 0.25, 1] }]),
};

describe('stacked pieces', () => {
  const LOW = piece('block', 24, 25, [12, 3, 12]);

  it('hide what their heights together hide', () => {
    expect(hidden(table([LOW]))).toBeLessThan(0.9);
    expect(hidden(table([LOW, raised(LOW, 3)]))).toBe(1);
    expect(hidden(table([raised(LOW, 9)]))).toBe(0);
  });

  it('bear a base on the topmost, or on a ledge with room for it', () => {
    const laid = table([piece('block', 24, 25, [20, 3, 12]), raised(piece('block', 30, 25, [6, 4, 6]), 3)]);

    expect(footing(laid, 30, 25).y).toBe(7);
    expect(footing(laid, 18, 25).y).toBe(3);
    expect(footing(laid, 26, 25).refused).toContain('overlap the Block');
  });

  it('bear a base on whichever of two level roofs has room for it', () => {
    const pair = [piece('block', 24, 25, [12, 3, 12]), piece('block', 31, 25, [12, 3, 12], 90)];

    expect([pair, pair.toReversed()].map((laid) => footing(table(laid), 24, 25).y)).toEqual([3, 3]);
  });

  it('let a unit walk beneath one only with room for its head', () => {
    const gantry = (elevation) => table([raised(piece('block', 24, 14, [12, 1, 2]), elevation)]);

    expect(gantry(5).move('gm', 24, 14).unit('gm').pose).toMatchObject({ y: 0, z: 14 });
    expect(() => gantry(4.9).move('gm', 24, 14)).toThrow('Block');
  });

  it('stop a unit at a house on a hill, however tall the hill', () => {
    const laid = table([piece('hill', 24, 16, [3, 7, 3]), raised(piece('house', 24, 16, [1, 3, 1]), 7)]);

    expect(footing(laid, 24, 13.5).refused).toContain('House');
  });

  it('terrain.collapse: what stands on a piece comes down with it, unless something else holds it up', () => {
    const shed = {
      ...piece('store', 24, 25),
      rules: { structure: { armour: { dice: 0, on: 6 }, integrity: 1, damage: 1 } },
    };
    const crate = piece('block', 23, 25, [2, 2, 2]);
    const beam = raised(piece('block', 30, 25, [8, 1, 1]), 3);
    const laid = table([shed, raised(crate, 3), raised(crate, 5), beam, piece('block', 34, 25)]);

    laid.rolling([6]).shoot('gm', 'piece-1', 'gun');

    expect(laid.state.damagedPieces).toEqual({ 'piece-1': 0, 'piece-2': 0, 'piece-3': 0 });
  });
});

describe('a drawn outline', () => {
  it('is ground only where it was drawn', () => {
    const laid = table([{ ...piece('minefield', 24, 25, [20, 0.05, 20]), outline: HORSESHOE }]);

    expect(footing(laid, 24, 25).danger).toBeNull();
    expect(footing(laid, 16, 25).danger.name).toBe('Minefield');
  });

  it('grows trees only inside it', () => {
    const [woods] = table([{ ...piece('woods', 24, 25, [24, 4, 24], 30), outline: HORSESHOE }]).state.terms.field
      .pieces;
    const { solids, outline } = bodyOfPiece(woods);

    expect(solids.length).toBeGreaterThan(12);
    expect(solids.every((tree) => clearance(outline, tree.at) < 0)).toBe(true);
  });

  it('measures the same whichever way round, and from whichever corner, it was drawn', () => {
    const corners = HORSESHOE.map(([x, z]) => ({ x: x * 20, z: z * 20 }));
    const spot = fc.record({ x: fc.integer({ min: -12, max: 12 }), z: fc.integer({ min: -12, max: 12 }) });
    const gap = (drawn, point) => clearance(outlineThrough(drawn, { x: 0, z: 0 }), point);
    fc.assert(
      fc.property(spot, fc.nat(7), (point, first) => {
        const redrawn = [...corners.slice(first), ...corners.slice(0, first)].toReversed();
        expect(gap(redrawn, point)).toBeCloseTo(gap(corners, point));
      }),
      { seed: 7 },
    );
  });

  it('is refused on a solid piece', () => {
    expect(() => table([{ ...piece('house', 24, 25), outline: HORSESHOE }])).toThrow('only woods and flat pieces');
  });
});

describe('a player’s own model', () => {
  it('is seen and walked through where it has no collider', () => {
    expect(hidden(table([ARCH]))).toBe(0);
    expect(hidden(table([{ ...ARCH, at: [32, 15.5] }]))).toBe(1);
    expect(table([ARCH]).move('gm', 24, 14).unit('gm').pose.y).toBe(0);
    expect(() => table([{ ...ARCH, at: [32, 15.5] }]).move('gm', 24, 14)).toThrow('Own model');
  });

  it('keeps a unit that is on its top up there', () => {
    const laid = table([ARCH], at(16.5, 15.5, 90));

    expect(laid.move('gm', 20.5, 15.5).unit('gm').pose.y).toBe(8);
  });

  it('r.charge: stops a unit beneath it at an enemy’s range, as open ground does', () => {
    const laid = battle({ gm: at(24, 10, north), zaku: at(24, 19.5, south) }, { terrain: [ARCH] });

    expect(stopForEnemies(laid.state, laid.unit('gm'), { x: 24, z: 14 })).toBeCloseTo(3.5);
  });

  it('terrain.collapse: falls only on units that touch a collider', () => {
    const rules = { structure: { armour: { dice: 0, on: 6 }, integrity: 1, damage: 1 } };
    const caught = (colliders) => {
      const { state } = table([{ ...ARCH, rules, model: modelOf(colliders) }], at(24, 15.5, north));
      return caughtIn(state, state.terms.field.pieces[0]).length;
    };

    expect([caught([pillar(-0.4)]), caught(ARCH.model.colliders)]).toEqual([0, 1]);
  });

  it('flips with its colliders', () => {
    const half = (flipped) => table([{ ...ARCH, at: [32, 25], model: modelOf([pillar(-0.4)], flipped) }]);

    expect([hidden(half(false)), hidden(half(true))]).toEqual([1, 0]);
  });
});

describe('a crowded table', () => {
  const many = (count, line) => range(count).map(() => line);
  const agreedOn = (terrain) => agreed({ terrain });

  it('is refused past the limit on solid parts', () => {
    const hive = { ...piece('model', 24, 25, [2, 2, 2]), model: modelOf(many(20, pillar(0))) };

    expect(agreedOn(many(200, hive)).field.pieces).toHaveLength(200);
    expect(() => agreedOn(many(201, hive))).toThrow('4020 trees, colliders and other solid parts; the limit is 4000');
  });

  it('is refused past the limit on layers', () => {
    const marsh = piece('marsh', 24, 25, [200, 0.05, 200]);

    expect(agreedOn(many(16, marsh)).field.pieces).toHaveLength(16);
    expect(() => agreedOn(many(17, marsh))).toThrow('cover the table 17 times over; the limit is 16');
  });

  it('bars a spot to each unit by its own footing, whichever asked first', () => {
    const units = { gm: at(5, 5, north), zaku: at(40, 5, south), zgok: at(5, 40, south) };
    const laid = battle(units, { terrain: [piece('lake', 24, 25)] });
    const isBarred = (id) => barredSpots(laid.state, laid.unit(id))({ x: 24, z: 25 });

    expect(['gm', 'zgok', 'zaku'].map(isBarred)).toEqual([true, false, true]);
  });

  it('finds all that a base touches, wherever it is', () => {
    const { field } = table(range(12).map((n) => piece('block', 4 + n * 3.3, 20 + (n % 4) * 3, [5, 2, 1], n * 40)))
      .state.terms;
    const inches = (max) => fc.double({ min: 0, max, noNaN: true });
    fc.assert(
      fc.property(fc.record({ x: fc.nat(480), z: fc.nat(480) }), inches(6), ({ x, z }, radius) => {
        const spot = { x: x / 10, z: z / 10 };
        const touched = blocksOn(field).filter(({ outline }) => overlaps(outline, spot, radius));
        expect(blocksTouching(field, spot, radius)).toEqual(touched);
      }),
      { seed: 7, numRuns: 500 },
    );
  });
});

describe('a piece’s own rules', () => {
  it('setup.terrain-agreed: a map may reclass a piece, and let sight through it', () => {
    const wall = piece('block', 24, 25, [12, 9, 6]);

    expect(hidden(table([{ ...wall, rules: { blocksSight: false } }]))).toBe(0);
    expect(footing(table([{ ...wall, rules: { ground: 'sheer' } }]), 24, 25).refused).toContain('Sheer');
  });
});

describe('a game on stacked, outlined and imported terrain', () => {
  it('is finished by bots with every unit pre-placed, and its match file passes the check', () => {
    const terrain = [
      ARCH,
      piece('store', 40, 24, [8, 2, 7]),
      raised(piece('woods', 40, 24, [6, 3, 6]), 2),
      { ...piece('minefield', 10, 28), outline: HORSESHOE, name: 'Mines', rules: { conceals: true } },
    ];
    const sides = scenario().sides.map((side, seat) => ({
      ...side,
      placed: [{ unit: 0, at: seat ? [40, 24] : [24, 15.5], facing: 0 }],
    }));
    const terms = agreed({ terrain, sides, gameType: 'skirmish', rounds: 3 });
    const match = new TestMatch(skirmish, startMatch(skirmish, terms, 'stacks')).playOn('greedy');

    expect(match.view.result).toBeTruthy();
    expect(checkAnyMatch(JSON.parse(writeMatch(match.record))).refused).toBeUndefined();
  });
});

describe('a scenario’s own terms', () => {
  const withSide = (changes, settings = {}) => {
    const { sides } = scenario({ federation: [suit('gm'), suit('gm')] });
    return { sides: [{ ...sides[0], ...changes }, sides[1]], ...settings };
  };
  const spot = (unit, x, z) => ({ unit, at: [x, z], facing: 90 });

  it('start a placed unit where it is put, and deploy the rest', () => {
    const laid = deployment(withSide({ placed: [spot(1, 24, 24)] }));

    expect(laid.unit('a2')).toMatchObject({ status: 'fielded', pose: { x: 24, z: 24, facing: 90 } });
    expect(laid.unit('a1').status).toBe('undeployed');
  });

  it('refuse units that overlap, are placed twice or do not exist', () => {
    const placing =
      (...placed) =>
      () =>
        agreed(withSide({ placed }));

    expect(placing(spot(0, 24, 24), spot(1, 25, 24))).toThrow('cannot start at 25, 24. The base would overlap');
    expect(placing(spot(0, 24, 24), spot(0, 34, 24))).toThrow('placed twice');
    expect(placing(spot(0, 1, 24))).toThrow('over the edge of the table');
    expect(placing(spot(2, 24, 24))).toThrow('no unit 2');
  });

  it('hold an army to the side’s limit', () => {
    expect(() => agreed(withSide({ limit: 10 }))).toThrow('its limit is 10');
  });

  it('give the length of the game without a roll', () => {
    expect(deployment({ gameType: 'skirmish', rounds: 3 }).state.roundsRolled).toBe(3);
  });
});
