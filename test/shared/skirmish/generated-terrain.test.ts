import { describe, expect, it } from 'vitest';
import { range, sum } from '#shared/engine/collections';
import { startMatch } from '#shared/engine/match';
import { distance, encloses, toTable } from '#shared/geometry/measure';
import { clearance } from '#shared/geometry/outline';
import { bodyOfPiece } from '#shared/geometry/piece';
import { skirmish } from '#shared/skirmish/game';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import { warningsFor } from '#shared/skirmish/survey/warnings';
import { generateTable } from '#shared/skirmish/terrain/generate/generate';
import { waterForBoats } from '#shared/skirmish/terrain/generate/kept-water';
import { THEMES } from '#shared/skirmish/terrain/themes';
import { catalogue } from '../../../server/content';
import { accepted } from '../../support/battle';
import { DEPLOYMENTS, generated, hasWideWays, piecesFound } from '../../support/generated';
import { TestMatch } from '../../support/match';

/** Four scripted dice for each quarter. */
function rolled(quarters, { theatre = 'planet', theme = 'rolled', width = 96, depth = 72 } = {}) {
  const faces = quarters.flat();
  const order = { table: { width, depth, theatre }, zones: DEPLOYMENTS.edges(width, depth), theme, seed: 'scripted' };
  const made = generateTable(order, catalogue.terrain, { roll: (count) => faces.splice(0, count) });
  expect(faces).toEqual([]);
  return { ...order, ...made };
}

const fourTimes = (faces) => range(4).map(() => faces);

/** Of the pieces that the dice called for, without the dressing. */
function kindsOn(face, theatre = 'planet') {
  const { terrain, sections } = rolled(fourTimes([face, 6, 6, 6]), { theatre });
  return [
    ...new Set(sections.flatMap(({ pieces }) => Object.values(pieces).flat()).map((place) => terrain[place].piece)),
  ];
}

const outlineOf = (piece) => bodyOfPiece({ ...catalogue.terrain.get(piece.piece), ...piece }).outline;
const holds = (pieces, at) => pieces.some((piece) => clearance(outlineOf(piece), at) <= 0.02);
const allOf = ({ terrain }, ...kinds) => terrain.filter(({ piece }) => kinds.includes(piece));
const spotOn = ({ at: [x, z], rotation }, along, before) => toTable({ x: along, z: before }, { x, z }, rotation);

describe('the book’s terrain tables', () => {
  it('env.terrain-roll: each quarter has a theme of its own', () => {
    const table = rolled([1, 2, 4, 5].map((face) => [face, 5, 4, 4]));
    expect(table.sections.map(({ theme }) => theme)).toEqual(['military', 'wilderness', 'urban', 'plains']);
    expect(piecesFound(table)).toEqual(fourTimes([2, 3, 4]));
  });

  it('env.terrain-count: a quarter has D6-3 large, D6-1 medium and D6 small pieces, and never fewer than none', () => {
    const table = rolled([
      [1, 6, 6, 6],
      [1, 1, 1, 1],
      [1, 3, 2, 4],
      [1, 4, 4, 2],
    ]);
    expect(piecesFound(table)).toEqual([
      [3, 5, 6],
      [0, 0, 1],
      [0, 1, 4],
      [1, 3, 2],
    ]);
  });

  it('env.military: a 1 gives ruins, mines, bunkers, industry and emplacements', () => {
    expect(kindsOn(1)).toEqual(expect.arrayContaining(['ruins', 'minefield', 'bunker', 'factory', 'emplacement']));
  });

  it.each([2, 3])('env.wilderness: a %i gives hills, lakes, forest, swamp and sheer ground', (face) => {
    expect(kindsOn(face)).toEqual(expect.arrayContaining(['hill', 'lake', 'woods', 'marsh', 'ravine']));
  });

  it('env.urban: a 4 gives walls, parks, and medium and large buildings', () => {
    expect(kindsOn(4)).toEqual(expect.arrayContaining(['wall', 'woods', 'store', 'offices']));
  });

  it.each([5, 6])('env.plains: a %i gives fields, farms and villages (r.env-tables)', (face) => {
    expect(kindsOn(face)).toEqual(expect.arrayContaining(['field', 'barn', 'house']));
  });

  it('gives wreckage and rocks in space', () => {
    expect(kindsOn(4, 'space').toSorted()).toEqual(['debris-field', 'hulk', 'wreck']);
    expect(kindsOn(5, 'space').toSorted()).toEqual(['asteroid', 'asteroid-belt', 'debris-field']);
  });

  it('gives a chosen theme to every quarter, whatever the die', () => {
    const { sections } = rolled(
      [1, 2, 4, 5].map((face) => [face, 4, 4, 4]),
      { theme: 'urban' },
    );
    expect(sections.map(({ theme }) => theme)).toEqual(fourTimes('urban'));
  });

  it('adds small pieces to the barest quarters until there are 12', () => {
    expect(piecesFound(rolled([[1, 4, 3, 3], ...fourTimes([1, 1, 1, 1]).slice(1)]))).toEqual([
      [1, 2, 3],
      [0, 0, 2],
      [0, 0, 2],
      [0, 0, 2],
    ]);
  });

  it.each([1, 2, 4, 5])('finds room for all sixes on the smallest table, after a %i for the theme', (face) => {
    const table = rolled(fourTimes([face, 6, 6, 6]), { width: 48, depth: 48 });
    expect(piecesFound(table)).toEqual(fourTimes([3, 5, 6]));
    expect(hasWideWays(table)).toBe(true);
  });
});

describe('a generated table', () => {
  const usual = { width: 60, depth: 48 };

  it('follows from its seed, which may be any text', () => {
    const [first, again, other] = ['ジャブロー 🌲', 'ジャブロー 🌲', ''].map(
      (seed) => generated({ ...usual, seed }).terrain,
    );
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it('names a kind that the kit lacks', () => {
    const order = {
      table: { ...usual, theatre: 'planet' },
      zones: DEPLOYMENTS.edges(60, 48),
      theme: 'urban',
      seed: '',
    };
    expect(() => generateTable(order, new Map())).toThrow('needs the terrain kind "road"');
  });

  it('has most of a town’s buildings facing a street', () => {
    const faces = range(4).flatMap((seed) => {
      const town = generated({ ...usual, theme: 'urban', seed: `town ${seed}` });
      const buildings = allOf(town, 'house', 'townhouse', 'store', 'apartments', 'offices', 'skyscraper', 'hospital');
      return buildings.map((building) => holds(allOf(town, 'road'), spotOn(building, 0, building.size[2] / 2 + 3.5)));
    });
    expect(faces.filter(Boolean).length).toBeGreaterThan(faces.length * 0.7);
  });

  it('has roads and rivers that end only at an edge, a road or a lake, and no road through deep water', () => {
    const inland = { from: { x: 0.1, z: 0.1 }, to: { x: 59.9, z: 47.9 } };
    const tables = range(8).map((seed) => generated({ ...usual, seed: `river ${seed}` }));
    expect(tables.flatMap((table) => allOf(table, 'bridge')).length).toBeGreaterThan(0);
    for (const table of tables) {
      const [roads, water] = [allOf(table, 'road', 'track'), allOf(table, 'river', 'shallows')];
      for (const [strips, joins] of [
        [roads, roads],
        [water, [...water, ...allOf(table, 'lake')]],
      ]) {
        const isLoose = (strip) =>
          [-0.5, 0.5]
            .map((end) => spotOn(strip, end * strip.size[0], 0))
            .some(
              (at) =>
                encloses(inland, at) &&
                !holds(
                  joins.filter((other) => other !== strip),
                  at,
                ),
            );
        expect(strips.filter(isLoose)).toEqual([]);
      }
      const paces = roads.flatMap((road) =>
        range(Math.floor(road.size[0])).map((inches) => spotOn(road, inches - road.size[0] / 2, 0)),
      );
      expect(paces.filter((at) => holds(allOf(table, 'river'), at) && !holds(allOf(table, 'bridge'), at))).toEqual([]);
    }
  });

  it('leaves open ground at an objective, wherever it is', () => {
    const objective = { x: 13, z: 21 };
    const table = generated({ ...usual, theme: 'urban', seed: 'aside', gameType: 'objective', objective });
    expect(
      Math.min(...allOf(table, 'house', 'store', 'offices').map(({ at: [x, z] }) => distance({ x, z }, objective))),
    ).toBeGreaterThan(4.5);
    expect(hasWideWays(table)).toBe(true);
  });

  it.each([
    ['four', 'planet'],
    ['corners', 'space'],
  ])('victory.battle-royale: hides the zones from each other (%s, %s)', (deployment, theatre) => {
    const table = generated({ width: 72, depth: 60, deployment, theatre, gameType: 'battle-royale', seed: 'royale' });
    expect(warningsFor(table.scenario, catalogue)).toEqual([]);
    expect(hasWideWays(table)).toBe(true);
  });

  it('keeps the water of a scenario with boats, and of no other', () => {
    const [harbour, river] = ['harbour', 'river-crossing'].map((id) => catalogue.scenarios.get(id));
    expect(waterForBoats(accepted(agreeTerms(river, catalogue)))).toEqual([]);
    const [map, terms] = [catalogue.maps.get(harbour.map), accepted(agreeTerms(harbour, catalogue))];
    const order = { table: map.table, zones: terms.forces.map(({ zone }) => zone), water: waterForBoats(terms) };
    for (const { id: theme } of THEMES) {
      const { terrain } = generateTable({ ...order, theme, seed: theme }, catalogue.terrain);
      expect(warningsFor({ ...harbour, map: { ...map, terrain } }, catalogue), theme).toEqual([]);
    }
  });

  it('is not taken to have a way through a wall from edge to edge', () => {
    const walled = (gap) => ({
      table: usual,
      zones: DEPLOYMENTS.edges(60, 48),
      terrain: [{ piece: 'wall', at: [30 + gap / 2, 24], size: [60 - gap, 2, 1], rotation: 0 }],
    });
    expect([5.9, 7.5].map((gap) => hasWideWays(walled(gap)))).toEqual([false, true]);
  });
});

describe('200 seeds', () => {
  const OTHERS = [
    { width: 96, depth: 72, deployment: 'four' },
    { width: 72, depth: 48, deployment: 'ends', theatre: 'colony' },
    { width: 72, depth: 60, deployment: 'six' },
    { width: 60, depth: 48, deployment: 'corners', theatre: 'space' },
    { width: 60, depth: 60, deployment: 'three' },
  ];
  // Most are small, as surveying a large table is slow.
  const orderFor = (seed) => ({
    ...(seed % 13 === 0 ? OTHERS[(seed / 13) % OTHERS.length] : { width: seed % 4 ? 48 : 60, depth: 48 }),
    ...(seed % 11 === 5 && { theatre: 'space' }),
    theme: THEMES[seed % 2 ? 0 : (seed / 2) % THEMES.length].id,
    gameType: seed % 3 ? 'skirmish' : 'objective',
    seed: `seed ${seed}`,
  });

  it('give the pieces that were rolled, ways 6 inches wide, and no warning', () => {
    for (const order of range(200).map(orderFor)) {
      const table = generated(order);
      const called = table.sections.map(({ faces: [, large, medium, small] }) => [
        Math.max(0, large - 3),
        medium - 1,
        small,
      ]);
      const found = piecesFound(table);
      if (sum(called.flat()) >= 12) expect(found, order.seed).toEqual(called);
      else expect(sum(found.flat()), order.seed).toBe(12);
      expect(hasWideWays(table), order.seed).toBe(true);
      expect(warningsFor(table.scenario, catalogue), order.seed).toEqual([]);
    }
  });

  it.each([1, 6])('bots finish a game on the table of seed %i', (seed) => {
    const terms = accepted(agreeTerms(generated(orderFor(seed)).scenario, catalogue));
    const match = new TestMatch(skirmish, startMatch(skirmish, terms, `game ${seed}`)).playOn('greedy');
    expect(match.view.result).toBeTruthy();
  });
});
