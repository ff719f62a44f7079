import { Box3, Mesh, Raycaster, Vector3, type BufferGeometry } from 'three';
import { describe, expect, it } from 'vitest';
import { buildScenery, buildTableEdge, type SceneryPiece } from '#models/scenery/scenery';
import { range } from '#shared/engine/collections';
import { terrainKitSchema, type PieceKind } from '#shared/formats/map';
import { bodyOfPiece, FORMS } from '#shared/geometry/piece';
import { cornersOf } from '#shared/geometry/solid';
import terrain from '../../models/terrain.json';

const kinds = terrainKitSchema.parse(terrain).pieces;
const standing = kinds.filter(({ form }) => FORMS[form].role !== 'surface' && form !== 'model');

function kindCalled(id: string): PieceKind {
  const kind = kinds.find((known) => known.id === id);
  if (!kind) throw new Error(`no kind of terrain is called ${id}`);
  return kind;
}

const sample = ({ id, form, size: [x, y, z] }: PieceKind, scale = 1): SceneryPiece => ({
  kind: id,
  form,
  at: [24, 24],
  size: [x * scale, y * scale, z * scale],
  rotation: 30,
});

function pointsOf(geometry: BufferGeometry): Vector3[] {
  const position = geometry.getAttribute('position');
  return range(position.count).map((index) => new Vector3().fromBufferAttribute(position, index));
}

const built = (pieces) => buildScenery({ pieces });

const castAt = (geometry: BufferGeometry, from: Vector3, towards: Vector3) =>
  new Raycaster(from, towards).intersectObject(new Mesh(geometry))[0]?.point;

describe('the terrain kit', () => {
  it('gives the same attributes, even for an empty table', () => {
    for (const geometry of [built([]), buildTableEdge({ width: 60, depth: 48 })]) {
      expect(Object.keys(geometry.attributes)).toEqual(['position', 'normal', 'color', 'lamp', 'wear']);
      expect(geometry.index).toBeNull();
    }
  });

  it.each(kinds)('builds $id the same twice, in real numbers, from a speck to a giant', (kind) => {
    for (const scale of [0.01, 1, 8]) {
      const valuesOf = () => Object.values(built([sample(kind, scale)]).attributes).map(({ array }) => array);
      const [first, second] = [valuesOf(), valuesOf()];
      const same = first.every((values, at) => values.every((value, index) => value === second[at]?.[index]));
      expect(same && first.every((values) => values.every(Number.isFinite))).toBe(true);
    }
  });

  it.each(standing)('keeps $id close to what blocks sight, at full and at micro scale', (kind) => {
    for (const scale of [1, 0.4]) {
      const piece = sample(kind, scale);
      const corners = bodyOfPiece(piece).solids.flatMap(cornersOf);
      const ruled = new Box3().setFromPoints(corners.map(({ x, y, z }) => new Vector3(x, y, z)));
      const drawn = new Box3().setFromPoints(pointsOf(built([piece])));

      const slack = 0.5 * scale;
      expect(drawn.clone().expandByScalar(slack).containsBox(ruled)).toBe(true);
      expect(drawn.max.y).toBeLessThan(ruled.max.y + slack);
      // Undergrowth and debris cover the whole area, and a tree may lean out of it.
      // A ship is drawn with a line round its whole plan.
      if (kind.form === 'ship')
        for (const [{ x, z }] of bodyOfPiece(piece).outline.edges) ruled.expandByPoint(new Vector3(x, 0, z));
      if (FORMS[kind.form].role !== 'screen') expect(ruled.expandByScalar(slack).containsBox(drawn)).toBe(true);
    }
  });

  it.each(standing.filter(({ form }) => ['platform', 'slope'].includes(FORMS[form].role)))(
    'draws the top of $id where a suit would stand',
    (kind) => {
      const top = castAt(built([sample(kind)]), new Vector3(24.1, 50, 24.1), new Vector3(0, -1, 0));
      expect(Math.abs((top?.y ?? 0) - kind.size[1])).toBeLessThan(0.15);
    },
  );

  it('leaves no gap in a ruined wall that the rules do not see through', () => {
    const piece = { ...sample(kindCalled('ruins')), rotation: 0 };
    const drawn = built([piece]);
    for (const { at, size } of bodyOfPiece(piece).solids) {
      const [along, through] = size.x > size.z ? (['x', 'z'] as const) : (['z', 'x'] as const);
      for (const step of range(40)) {
        const from = new Vector3(at.x, (size.y - 0.04) * (1 - (step % 4) * 0.2), at.z);
        from[along] += size[along] * ((step + 0.5) / 40 - 0.5);
        from[through] -= size[through];
        const hit = castAt(drawn, from, new Vector3(Number(through === 'x'), 0, Number(through === 'z')));
        expect(hit?.distanceTo(from)).toBeLessThan(size[through] * 1.5);
      }
    }
  });

  it('draws an unknown kind as exactly its parts', () => {
    const shrine: SceneryPiece = { kind: 'shrine', form: 'box', at: [10, 20], size: [4, 3, 2], rotation: 0 };
    const { min, max } = new Box3().setFromPoints(pointsOf(built([shrine])));
    expect([...min, ...max]).toEqual([8, 0, 19, 12, 3, 21]);
  });
});

describe('harmed terrain', () => {
  const house = { ...sample(kindCalled('house')), at: [8, 8] };
  const lookOf = (pieces, state, theatre = 'planet') =>
    buildScenery({ pieces, theatre }, (piece) => (piece === pieces[0] ? state : 'whole'));
  const down = new Vector3(0, -1, 0);

  it.each(kinds.filter(({ structure }) => structure))(
    'leaves nothing of a fallen $id that could hide a foot',
    (kind) => {
      for (const theatre of ['planet', 'space']) {
        const { max } = new Box3().setFromPoints(pointsOf(lookOf([sample(kind)], 'fallen', theatre)));
        expect(max.y).toBeLessThan(0.5);
        expect(max.y).toBeGreaterThan(-3);
      }
    },
  );

  it('covers the ground under a fallen wood, and bares the water under a fallen bridge', () => {
    const coveredSpots = (geometry) =>
      range(20).filter((step) => castAt(geometry, new Vector3(22 + step / 5, 9, 24.1), down)).length;
    const crossing = ['bridge', 'river'].map((id) => sample(kindCalled(id)));
    expect(coveredSpots(lookOf([sample(kindCalled('woods'))], 'fallen'))).toBe(20);
    expect(coveredSpots(lookOf(crossing, 'whole'))).toBe(20);
    expect(coveredSpots(lookOf(crossing, 'fallen'))).toBeLessThan(6);
  });

  it('wears only the damaged piece, and mends it when the hit is taken back', () => {
    const layout = { pieces: [house, sample(kindCalled('store'))] };
    const worn = (geometry) => pointsOf(geometry).filter((_, index) => geometry.getAttribute('wear').getX(index));
    const hit = buildScenery(layout, (piece) => (piece === house ? 'damaged' : 'whole'));
    expect(worn(buildScenery(layout))).toEqual([]);
    expect(worn(hit)).toEqual(pointsOf(built([house])));
  });
});
