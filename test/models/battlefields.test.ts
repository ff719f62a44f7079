import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { buildScenery, type SceneryPiece } from '#models/scenery/scenery';
import { range } from '#shared/engine/collections';
import { mapSchema, terrainKitSchema, type BattleMap, type PieceKind } from '#shared/formats/map';
import { bearing, encloses, type Point, type Rectangle } from '#shared/geometry/measure';
import { clearance, overlaps, type Outline } from '#shared/geometry/outline';
import { bodyOfPiece, FORMS } from '#shared/geometry/piece';
import { loadRays } from '#shared/geometry/rays';
import { sightLine } from '#shared/geometry/sight';
import terrain from '../../models/terrain.json';

beforeAll(loadRays);

const kinds = terrainKitSchema.parse(terrain).pieces;
const mapCalled = (id) => mapSchema.parse(JSON.parse(readFileSync(`maps/battlefields/${id}.json`, 'utf8')));

function kindCalled(id: string): PieceKind {
  const kind = kinds.find((known) => known.id === id);
  if (!kind) throw new Error(`no kind of terrain is called ${id}`);
  return kind;
}

const piecesOf = (map: BattleMap): SceneryPiece[] =>
  map.terrain.map(({ piece, size, ...place }) => {
    const kind = kindCalled(piece);
    return { ...place, kind: piece, form: kind.form, size: size ?? kind.size };
  });

const zone = (x: number, z: number, width: number, depth: number): Rectangle => ({
  from: { x, z },
  to: { x: x + width, z: z + depth },
});
const longEdges = (width: number, depth = 48) => [zone(0, 0, width, 10), zone(0, depth - 10, width, 10)];
const RING_ZONES = [0, 60].flatMap((z) => [0, 40, 80].map((x) => zone(x, z, 16, 12)));
const FULL_SCALE = { base: 4.72, lane: 5.5, army: 10 };
const WIDE_BASES = { base: 6.3, lane: 7, army: 6 };
const MICRO_SCALE = { base: 1.57, lane: 2.2, army: 30 };

const gapBetween = (a: Outline, b: Outline) =>
  Math.min(...a.edges.map(([corner]) => clearance(b, corner)), ...b.edges.map(([corner]) => clearance(a, corner)));

const LAYOUTS = {
  airfield: { zones: longEdges(72) },
  'asteroid-field': { zones: longEdges(72, 60) },
  'crater-ring': { zones: RING_ZONES, army: 6 },
  'fortress-approach': { zones: longEdges(72), ...WIDE_BASES },
  harbour: { zones: longEdges(60) },
  'low-orbit': { zones: [zone(18, 0, 54, 10), zone(18, 38, 54, 10)] },
  'night-city': { zones: longEdges(60) },
  perevalka: { zones: [zone(0, 0, 26, 14), zone(34, 34, 26, 14)] },
  regiment: { zones: longEdges(72), ...MICRO_SCALE },
  'ridge-line': { zones: longEdges(60) },
  'river-crossing': { zones: longEdges(60) },
  'supply-depot': { zones: longEdges(48) },
  'two-fronts': { zones: longEdges(96, 60) },
};

describe.each(Object.keys(LAYOUTS))('the battlefield %s', (id) => {
  const { zones, base, lane, army } = { ...FULL_SCALE, ...LAYOUTS[id] };
  const map = mapCalled(id);
  const pieces = piecesOf(map);
  const table = zone(0, 0, map.table.width, map.table.depth);
  const solids = pieces.filter(({ form }) => ['platform', 'obstacle'].includes(FORMS[form].role));
  const barriers = [...solids, ...pieces.filter(({ kind }) => kindCalled(kind).ground === 'sheer')];
  const fits = (spot: Point, within: Rectangle) =>
    encloses(within, spot, base / 2) && !barriers.some((piece) => overlaps(bodyOfPiece(piece).outline, spot, base / 2));

  function basesIn(area: Rectangle): Point[] {
    const along = (start: number) => range(50).map((step) => start + (step + 0.5) * base);
    const spots = along(area.from.x).flatMap((x) => along(area.from.z).map((z) => ({ x, z })));
    return spots.filter((spot) => fits(spot, area));
  }

  it('keeps every piece on the table', () => {
    const overhangs = (piece: SceneryPiece) =>
      bodyOfPiece(piece).outline.edges.some(([corner]) => !encloses(table, corner));
    expect(pieces.filter(overhangs)).toEqual([]);
  });

  it('has solids that never overlap, and either stand together or leave a lane', () => {
    const pairs = solids.flatMap((a, index) => solids.slice(index + 1).map((b) => [a, b] as const));
    const cramped = pairs.flatMap(([a, b]) => {
      const gap = gapBetween(bodyOfPiece(a).outline, bodyOfPiece(b).outline);
      return gap < 0 || (gap > base / 4 && gap < lane) ? `${a.kind} ${a.at} to ${b.kind} ${b.at}: ${gap}` : [];
    });
    expect(cramped).toEqual([]);
  });

  it('has room for an army in each zone', () => {
    for (const area of zones) expect(basesIn(area).length).toBeGreaterThanOrEqual(army);
  });

  it('lets a base walk from one zone to every other', () => {
    const reached = new Map(basesIn(zones[0]).map((spot) => [`${spot.x.toFixed(1)} ${spot.z.toFixed(1)}`, spot]));
    const stride = base / 8;
    for (const { x, z } of reached.values()) {
      for (const next of [-stride, stride].flatMap((step) => [
        { x: x + step, z },
        { x, z: z + step },
      ])) {
        const key = `${next.x.toFixed(1)} ${next.z.toFixed(1)}`;
        if (!reached.has(key) && fits(next, table)) reached.set(key, next);
      }
    }
    for (const area of zones) expect([...reached.values()].some((spot) => encloses(area, spot, base / 2))).toBe(true);
  });

  it('is drawn in 150,000 triangles or fewer', () => {
    expect(buildScenery({ pieces }).getAttribute('position').count / 3).toBeLessThanOrEqual(150_000);
  });
});

it('hides every zone of the crater ring from every other', () => {
  const surroundings = { pieces: piecesOf(mapCalled('crater-ring')), others: [] };
  const radius = FULL_SCALE.base / 2;
  const spotsIn = ({ from, to }) =>
    range(5).flatMap((column) =>
      range(3).map((row) => ({
        x: from.x + radius + ((to.x - from.x - 2 * radius) * column) / 4,
        z: from.z + radius + ((to.z - from.z - 2 * radius) * row) / 2,
      })),
    );
  const suit = (at, facing) => ({ pose: { ...at, y: 0, facing }, radius, height: 5, shape: 'suit' });
  const seen = RING_ZONES.flatMap((own) =>
    RING_ZONES.filter((other) => other !== own)
      .flatMap(spotsIn)
      .flatMap((to) => spotsIn(own).map((from) => ({ from, to })))
      .filter(({ from, to }) => sightLine(suit(from, 0), suit(to, bearing(to, from) + 25), surroundings).hidden < 1),
  );
  expect(seen).toEqual([]);
});
