import { describe, expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { diceStream } from '#shared/engine/dice';
import { mapSchema } from '#shared/formats/map';
import { encloses } from '#shared/geometry/measure';
import { clearance } from '#shared/geometry/outline';
import { bodyOfPiece } from '#shared/geometry/piece';
import { rollTerrain } from '#shared/skirmish/terrain/rolled-terrain';
import { PIECE_SIZES, themeOn } from '#shared/skirmish/terrain/themes';
import { catalogue } from '../../../server/content';
import { piece } from '../../support/scenario';

const THEMES = { military: themeOn(1), wilderness: themeOn(2), urban: themeOn(4), plains: themeOn(5) };

const mapOf = (table) =>
  mapSchema.parse({ format: 'sortie/map', version: 1, name: 'Test', table, terrain: [piece('block', 9, 9)] });

/** Four dice for each quarter, on a table with room for all that they give. */
function rolled(quarters, theatre = 'planet') {
  const faces = quarters.flat();
  const dice = { roll: (count) => faces.splice(0, count) };
  const { terrain } = rollTerrain(mapOf({ width: 140, depth: 140, theatre }), [], catalogue.terrain, dice);
  expect(faces).toEqual([]);
  const quarterOf = ({ at: [x, z] }) => Number(x > 70) + 2 * Number(z > 70);
  return range(4).map((quarter) => terrain.filter((line) => quarterOf(line) === quarter).map((line) => line.piece));
}

const kindsOn = (face, theatre = 'planet') =>
  new Set(
    rolled(
      range(4).map(() => [face, 6, 6, 6]),
      theatre,
    ).flat(),
  );

const isOf = (theme) => (kind) => PIECE_SIZES.some((size) => kind in theme[size]);

describe('rolled terrain', () => {
  it('env.terrain-roll: each quarter has a theme of its own', () => {
    const quarters = rolled([1, 2, 4, 5].map((face) => [face, 5, 4, 4]));
    const themes = quarters.map((kinds) => Object.keys(THEMES).filter((name) => kinds.every(isOf(THEMES[name]))));
    expect(themes).toEqual([['military'], ['wilderness'], ['urban'], ['plains']]);
  });

  it('env.terrain-count: a quarter has D6-3 large, D6-1 medium and D6 small pieces, and never fewer than none', () => {
    const quarters = rolled([
      [1, 6, 6, 6],
      [1, 1, 1, 1],
      [1, 3, 2, 4],
      [1, 4, 4, 2],
    ]);
    const counts = quarters.map((kinds) =>
      PIECE_SIZES.map((size) => kinds.filter((kind) => kind in THEMES.military[size]).length),
    );
    expect(counts).toEqual([
      [3, 5, 6],
      [0, 0, 1],
      [0, 1, 4],
      [1, 3, 2],
    ]);
  });

  it('env.military: a 1 gives ruins, mines, bunkers, industry and emplacements', () => {
    expect([...kindsOn(1)]).toEqual(expect.arrayContaining(['ruins', 'minefield', 'bunker', 'factory', 'emplacement']));
  });

  it.each([2, 3])('env.wilderness: a %i gives hills, lakes, forest, swamp and sheer ground', (face) => {
    expect([...kindsOn(face)]).toEqual(expect.arrayContaining(['hill', 'lake', 'woods', 'marsh', 'ravine']));
  });

  it('env.urban: a 4 gives walls, parks, and medium and large buildings', () => {
    expect([...kindsOn(4)]).toEqual(expect.arrayContaining(['wall', 'woods', 'store', 'offices']));
  });

  it.each([5, 6])('env.plains: a %i gives fields, farms and villages (r.env-tables)', (face) => {
    expect([...kindsOn(face)]).toEqual(expect.arrayContaining(['field', 'barn', 'house']));
  });

  it('has only rocks and wreckage in space', () => {
    expect([...kindsOn(4, 'space')].toSorted()).toEqual(['asteroid', 'asteroid-belt', 'debris-field', 'hulk', 'wreck']);
  });

  it.each(['planet', 'space'])('keeps pieces apart, out of the zones, and a lane between barriers (%s)', (theatre) => {
    const map = mapOf({ width: 60, depth: 48, theatre });
    const zones = [0, 38].map((z) => ({ from: { x: 0, z }, to: { x: 60, z: z + 10 } }));
    const between = { from: { x: 0, z: 10 }, to: { x: 60, z: 38 } };
    for (const seed of range(15)) {
      const made = rollTerrain(map, zones, catalogue.terrain, diceStream(`seed ${seed}`));
      expect(mapSchema.parse(made).table).toEqual(map.table);
      expect(made.terrain.length).toBeGreaterThanOrEqual(6);
      const pieces = made.terrain.map((line) => {
        const { form, ground } = catalogue.terrain.get(line.piece);
        const { role, outline } = bodyOfPiece({ ...line, form });
        const corners = outline.edges.map(([corner]) => corner);
        return { outline, corners, bars: ground === 'sheer' || role === 'platform' || role === 'obstacle' };
      });
      expect(pieces.flatMap(({ corners }) => corners).filter((corner) => !encloses(between, corner))).toEqual([]);
      for (const a of pieces) {
        for (const b of pieces.filter((other) => other !== a)) {
          const gap = Math.min(...[a.outline.centre, ...a.corners].map((spot) => clearance(b.outline, spot)));
          expect(gap).toBeGreaterThan(a.bars && b.bars ? 5.49 : 0);
        }
      }
    }
  });
});
