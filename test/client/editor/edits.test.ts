import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { mapPieceSchema, MOST_CORNERS, MOST_PIECES } from '#shared/formats/map';
import { clearance } from '#shared/geometry/outline';
import { loadRays } from '#shared/geometry/rays';
import { sightLine } from '#shared/geometry/sight';
import { fieldOf } from '#shared/skirmish/setup/field';
import { changed, copied, duplicated, moved, pasted, raised } from '../../../client/editor/edits/arranging';
import { removed, scaled, settled, turned } from '../../../client/editor/edits/arranging';
import { cornersOf, crossesItself, outlined, runAlong } from '../../../client/editor/edits/drawing';
import { simplified, untangled } from '../../../client/editor/edits/drawing';
import { followed } from '../../../client/editor/edits/following';
import { bodyOf } from '../../../client/editor/edits/layout';
import { halfMirrored, imageOf, mirrored } from '../../../client/editor/edits/mirroring';
import { droppedOn } from '../../../client/editor/edits/stacking';
import { catalogue } from '../../../server/content';

const kit = catalogue.terrain;
const table = { width: 60, depth: 48 };
const on = (...pieces) => ({ pieces, table, kit });
const piece = (kind, x, z, more = {}) => ({ piece: kind, at: [x, z], rotation: 0, ...more });
const heights = (pieces) => pieces.map(({ elevation = 0 }) => elevation);
const points = (...pairs) => pairs.map(([x, z]) => ({ x, z }));
const holds = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 7, numRuns });

const tenths = (least, most) => fc.integer({ min: least * 10, max: most * 10 }).map((value) => value / 10);
const anyPoint = fc.record({ x: tenths(0, 60), z: tenths(0, 48) });
const anyMirror = fc.constantFrom('width', 'depth', 'turn');
// prettier-ignore
const LOPSIDED = [
  { piece: 'woods', outline: [[-0.5, -0.5], [0.5, -0.3], [0, 0], [0.2, 0.5], [-0.4, 0.4]] },
  { piece: 'model', model: { hash: 'a'.repeat(64), up: '+y', turn: 0, colliders: [{ at: [0.3, 0, 0.1], size: [0.4, 1, 0.6] }] } },
];
const anyPiece = fc
  .tuple(
    fc.constantFrom(
      ...LOPSIDED,
      ...['store', 'house', 'hill', 'woods', 'ruins', 'wreck', 'road'].map((id) => ({ piece: id })),
    ),
    anyPoint,
    fc.integer({ min: 0, max: 359 }),
  )
  .map(([kind, { x, z }, rotation]) => ({ ...kind, at: [x, z], rotation }));
const anyTable = fc
  .array(anyPiece, { minLength: 8, maxLength: 20, size: 'max' })
  .map((pieces) => on(...pieces.reduce((laid, next) => [...laid, droppedOn(next, laid, kit)], [])));

describe('a stack', () => {
  // A store is 3 high, and a container 1.8.
  const stack = on(
    piece('store', 10, 10),
    piece('containers', 11, 10, { elevation: 3 }),
    piece('containers', 11, 10, { elevation: 4.8 }),
    piece('bunker', 30, 30),
  );

  it('is made by moving a piece onto a flat top, and unmade by moving it off', () => {
    const up = moved(on(piece('store', 10, 10), piece('house', 20, 10)), [1], { x: -10, z: 0 });
    expect(heights(up)).toEqual([0, 3]);
    expect(moved(on(...up), [1], { x: 10, z: 0 })[1]).toEqual(piece('house', 20, 10));
  });

  it('is not made on a pitched roof, on something much smaller, or of a flat piece', () => {
    const others = [piece('hangar', 10, 10), piece('tower', 30, 10), piece('factory', 50, 10)];
    const dropped = [piece('containers', 10, 10), piece('woods', 30, 10), piece('crater', 50, 10)];
    expect(heights(dropped.map((each) => droppedOn(each, others, kit)))).toEqual([0, 0, 0]);
  });

  it('stands on the top of a hill, and sinks into its side', () => {
    const [top, side] = heights([30, 34].map((x) => droppedOn(piece('tower', x, 24), [piece('hill', 30, 24)], kit)));
    expect(top).toBe(3);
    expect(side).toBeGreaterThan(0);
    expect(side).toBeLessThan(3);
  });

  it('is never more than half buried in a hill', () => {
    // A bunker is 2 high, and a hill 3.
    expect(heights([droppedOn(piece('bunker', 31, 26), [piece('hill', 30, 24)], kit)])[0]).toBeGreaterThan(1.5);
  });

  it('goes along with its bottom piece, onto another roof too', () => {
    const pieces = moved(stack, [0], { x: 20, z: 20 });
    expect(pieces.map(({ at }) => at.join())).toEqual(['30,30', '31,30', '31,30', '30,30']);
    expect(heights(pieces)).toEqual([2, 5, 6.8, 0]);
  });

  it('turns about its bottom piece', () => {
    expect(turned(stack, [0], 90)[2]).toEqual(piece('containers', 10, 9, { rotation: 90, elevation: 4.8 }));
  });

  it('comes down when a piece under it goes', () => {
    expect(heights(removed(stack, [0]))).toEqual([0, 1.8, 0]);
    expect(heights(removed(stack, [1]))).toEqual([0, 3, 0]);
  });

  it('follows a top that is made taller or raised', () => {
    expect(heights(changed(stack, [0], (store) => ({ ...store, size: [6, 5, 5] })))).toEqual([0, 5, 6.8, 0]);
    expect(heights(raised(stack, [0], 1))).toEqual([1, 4, 5.8, 0]);
    expect(raised(stack, [0], -1)).toEqual(stack.pieces);
  });

  it('leaves a piece that was raised by hand at its height, until it is set down', () => {
    const hung = moved(on(piece('store', 10, 10), piece('wall', 30, 10, { elevation: 7 })), [1], { x: -20, z: 0 });
    expect(heights(hung)).toEqual([0, 7]);
    expect(heights(settled(on(...hung), [1]))).toEqual([0, 3]);
  });

  it('is duplicated whole, beside itself', () => {
    const { pieces, selection } = duplicated(stack, [0]);
    expect(selection).toEqual([4, 5, 6]);
    expect(pieces.slice(0, 4)).toEqual(stack.pieces);
    expect(pieces.slice(4).map(({ at, elevation = 0 }) => [...at, elevation].join())).toEqual([
      '16.5,10,0',
      '17.5,10,3',
      '17.5,10,4.8',
    ]);
  });

  it('gives a copy of its upper part that stands on whatever it is pasted over', () => {
    const copies = copied(stack, [1]);
    expect(heights(pasted(stack, copies, { x: 50, z: 10 }).pieces.slice(4))).toEqual([0, 1.8]);
    expect(heights(pasted(stack, copies, { x: 30, z: 30 }).pieces.slice(4))).toEqual([2, 3.8]);
  });
});

describe('any edit', () => {
  it('keeps a group’s shape at the edge of the table', () => {
    const pieces = moved(on(piece('house', 5, 5), piece('house', 15, 9)), [0, 1], { x: -30, z: 100 });
    expect(pieces.map(({ at }) => at.join())).toEqual(['0,44', '10,48']);
  });

  it('is refused past the limit on pieces', () => {
    const full = on(...Array.from({ length: MOST_PIECES }, () => piece('road', 10, 10)));
    const refused = 'A table has at most 500 pieces, and that would make 501.';
    expect(duplicated(full, [0])).toEqual({ refused });
    expect(mirrored(full, [0], 'turn')).toEqual({ refused });
  });

  it('leaves pieces that a map file and the rules accept', () => {
    holds(
      40,
      anyTable,
      fc.subarray([0, 1, 2, 3], { minLength: 1 }),
      anyPoint,
      tenths(-90, 90),
      (layout, chosen, at, by) => {
        const results = [
          moved(layout, chosen, { x: by, z: -by }),
          turned(layout, chosen, by * 7),
          scaled(layout, chosen, Math.abs(by)),
          raised(layout, chosen, by),
          settled(layout, chosen),
          pasted(layout, copied(layout, chosen), at).pieces,
          duplicated(layout, chosen).pieces,
        ];
        for (const terrain of results) {
          expect(mapPieceSchema.array().parse(terrain)).toEqual(terrain);
          expect(fieldOf({ table, terrain }, catalogue).refused).toBeUndefined();
        }
      },
    );
  });
});

describe('mirroring', () => {
  beforeAll(loadRays);

  it('twice gives the piece back', () => {
    holds(200, anyPiece, anyMirror, (original, mirror) => {
      expect(imageOf(imageOf(original, table, mirror), table, mirror)).toEqual(original);
    });
  });

  it('half a table gives both sides the same sight', () => {
    let partlyHidden = 0;
    holds(
      40,
      anyTable,
      anyMirror,
      fc.array(fc.tuple(anyPoint, anyPoint), { minLength: 5 }),
      (layout, mirror, pairs) => {
        const { pieces } = fieldOf({ table, terrain: halfMirrored(layout, [], mirror).pieces }, catalogue);
        const suit = ({ at: [x, z], rotation }) => ({
          pose: { x, y: 0, z, facing: rotation },
          radius: 1,
          height: 5,
          shape: 'suit',
        });
        const hidden = (ends) => sightLine(...ends.map(suit), { pieces, others: [] }).hidden;
        for (const pair of pairs.filter(([a, b]) => Math.hypot(a.x - b.x, a.z - b.z) > 4)) {
          const ends = pair.map(({ x, z }) => piece('suit', x + 0.013, z + 0.007, { rotation: 20 }));
          const inside = ends.every(({ at: [x, z] }) => x < 60 && z < 48);
          if (!inside) continue;
          expect(hidden(ends.map((end) => imageOf(end, table, mirror)))).toBeCloseTo(hidden(ends), 2);
          if (hidden(ends) > 0 && hidden(ends) < 1) partlyHidden++;
        }
      },
    );
    expect(partlyHidden).toBeGreaterThan(10);
  });

  it('a mirrored table again changes nothing', () => {
    holds(60, anyTable, anyMirror, (layout, mirror) => {
      const { pieces } = halfMirrored(layout, [], mirror);
      expect(halfMirrored(on(...pieces), [], mirror).pieces).toHaveLength(pieces.length);
      expect(mirrored(on(...pieces), [0, 1], mirror).pieces).toEqual(pieces);
    });
  });

  it('keeps the selected half, or else the fuller, and does not double what is on the middle line', () => {
    const layout = on(piece('house', 5, 5), piece('barn', 9, 9), piece('store', 50, 40), piece('road', 30, 24));
    const kinds = (chosen) => halfMirrored(layout, chosen, 'turn').pieces.map((each) => each.piece);
    expect(kinds([])).toEqual(['house', 'barn', 'road', 'house', 'barn']);
    expect(kinds([2])).toEqual(['store', 'road', 'store']);
  });
});

describe('drawing', () => {
  const woods = { piece: 'woods', rotation: 30 };

  it('keeps the corners of a hollow outline where they were put', () => {
    const corners = points([10, 10], [20, 10], [20, 13], [13, 13], [13, 20], [10, 20]);
    const made = outlined(woods, corners, on());
    expect(cornersOf(made, on())).toEqual(corners.map(({ x, z }) => ({ x: expect.closeTo(x), z: expect.closeTo(z) })));
    expect(clearance(bodyOf(made, kit).outline, { x: 16, z: 16 })).toBeCloseTo(3);
  });

  it.each([
    [points([0, 0], [9, 9]), 'An outline needs at least 3 corners.'],
    [points([0, 0], [5, 5], [9, 9]), 'That outline encloses almost nothing. Draw it wider.'],
    [points([0, 0], [9, 9], [9, 0], [0, 9]), 'An outline cannot cross itself.'],
  ])('refuses a bad outline (%#)', (corners, refused) => {
    expect(outlined(woods, corners, on())).toEqual({ refused });
  });

  it('mends any scribble into an outline that a file accepts', () => {
    holds(100, fc.array(anyPoint, { minLength: 6, maxLength: 90, size: 'max' }), (scribble) => {
      const corners = untangled(simplified(scribble, 0.15, MOST_CORNERS, false));
      expect(crossesItself(corners)).toBe(false);
      const made = outlined(woods, corners, on());
      expect(
        made.refused ? /almost nothing|at least 3/.test(made.refused) : mapPieceSchema.safeParse(made).success,
      ).toBe(true);
    });
  });

  it('lays a road with no gap at the outside of a bend', () => {
    const strips = runAlong(kit.get('road'), points([10, 10], [30, 10], [30, 10], [30, 30]), on());
    const isPaved = (spot) => strips.some((strip) => clearance(bodyOf(strip, kit).outline, spot) < 0);
    expect(strips).toHaveLength(2);
    expect(points([10.1, 10], [31.4, 8.6], [30, 29.9], [9.9, 10], [32, 10]).map(isPaved)).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
  });
});

describe('the selection', () => {
  const [house, barn, store] = [piece('house', 5, 5), piece('barn', 15, 5), piece('store', 25, 5)];
  const before = [house, barn, store];

  it('follows a piece when others come and go', () => {
    expect(followed([1, 2], before, structuredClone([barn, store]))).toEqual([0, 1]);
    expect(followed([0], before, [piece('crag', 1, 1), ...before])).toEqual([1]);
  });

  it('stays on a piece that is changed, and drops one that is removed or replaced', () => {
    expect(followed([1], before, [house, { ...barn, rotation: 45 }, store])).toEqual([1]);
    expect(followed([1, 2], before, [house, store])).toEqual([1]);
    expect(followed([1], before, [house, piece('crag', 15, 5), store])).toEqual([]);
  });
});
