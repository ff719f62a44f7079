import { Box3, Mesh, Raycaster, ShaderLib, Vector3, type BufferGeometry } from 'three';
import { describe, expect, it } from 'vitest';
import { buildBase, buildMiniature, buildWreck, miniatureMaterial, type Loadout } from '#models/miniatures/miniature';
import { range, unique } from '#shared/engine/collections';
import { MINIATURE_PARTS, miniatureSchema } from '#shared/formats/miniature';
import { SHIELD_SIZES, unitsSchema } from '#shared/formats/profile';
import { WEAPON_LOOKS } from '#shared/formats/weapon';
import { SUIT_SILHOUETTE } from '#shared/geometry/silhouette';
import federation from '../../models/profiles/federation.json';
import zeon from '../../models/profiles/zeon.json';

const HEIGHT = 5;
const UNARMED: Loadout = { held: null, mounted: [], shield: null };
const profiles = [federation, zeon].flatMap((file) => unitsSchema.parse(file).units);
const { paint } = profiles[0]!.miniature;
const trooper = miniatureSchema.parse({ family: 'angular', paint });

const positionsOf = (geometry: BufferGeometry) => geometry.getAttribute('position').array;
const boundsOf = (geometry: BufferGeometry) => new Box3().setFromArray(positionsOf(geometry));
const trianglesIn = (geometry: BufferGeometry) => positionsOf(geometry).length / 9;
const armedWith = (loadout: Partial<Loadout>) => buildMiniature(trooper, { ...UNARMED, ...loadout });

function expectAllDifferent(geometries: BufferGeometry[]): void {
  const shapes = geometries.map((geometry) => Buffer.from(positionsOf(geometry).buffer).toString('base64'));
  expect(unique(shapes).length).toBe(geometries.length);
}

function expectMergeable(geometry: BufferGeometry): void {
  expect(geometry.index).toBeNull();
  expect(Object.keys(geometry.attributes)).toEqual(['position', 'normal', 'color', 'glow']);
  expect(positionsOf(geometry).every(Number.isFinite)).toBe(true);
  for (const name of ['normal', 'color', 'glow']) {
    expect(geometry.getAttribute(name).array.every((value) => Math.abs(value) <= 1)).toBe(true);
  }
  expect(boundsOf(geometry).min.y).toBeGreaterThanOrEqual(0);
}

/** The share of a silhouette box that the model covers, seen from straight ahead. */
function coverage(geometry: BufferGeometry, { bottom, top, width }: (typeof SUIT_SILHOUETTE)[number]): number {
  const mesh = new Mesh(geometry);
  const steps = range(8).map((step) => (step + 0.5) / 8);
  const eyes = steps.flatMap((up) =>
    steps.map((across) => new Vector3((across - 0.5) * width, bottom + up * (top - bottom), 2)),
  );
  const hits = eyes.filter(
    (eye) => new Raycaster(eye.multiplyScalar(HEIGHT), new Vector3(0, 0, -1)).intersectObject(mesh).length > 0,
  );
  return hits.length / eyes.length;
}

describe.each(profiles)('$name', ({ miniature, shield }) => {
  it('is 5 inches tall, give or take an aerial, and within the triangle budget when armed', () => {
    const suit = buildMiniature(miniature, { held: 'rifle', mounted: ['cannon'], shield });

    expectMergeable(suit);
    expect(boundsOf(suit).max.y).toBeGreaterThan(4.9);
    expect(boundsOf(suit).max.y).toBeLessThan(5.5);
    expect(trianglesIn(suit)).toBeLessThan(5700);
  });

  it('fills the rules silhouette', () => {
    const suit = buildMiniature(miniature, UNARMED);

    for (const box of SUIT_SILHOUETTE) expect(coverage(suit, box)).toBeGreaterThan(0.5);
  });

  it('leaves a low wreck', () => {
    const wreck = buildWreck(miniature);

    expectMergeable(wreck);
    expect(boundsOf(wreck).max.y).toBeLessThan(1.2);
  });
});

describe('the kit', () => {
  it('gives every profile its own outline', () => {
    expectAllDifferent(profiles.map(({ miniature }) => buildMiniature(miniature, UNARMED)));
  });

  it.each(Object.entries(MINIATURE_PARTS))('has every choice of %s in both families', (part, choices) => {
    const suits = miniatureSchema.shape.family.options.flatMap((family) =>
      choices.map((choice) => buildMiniature({ ...trooper, family, [part]: choice }, UNARMED)),
    );

    suits.forEach(expectMergeable);
    expectAllDifferent(suits);
  });

  it.each(['held', 'mounted'])('shows every weapon look when %s', (how) => {
    const suits = WEAPON_LOOKS.map((look) => armedWith(how === 'held' ? { held: look } : { mounted: [look] }));

    suits.forEach(expectMergeable);
    expectAllDifferent(suits);
  });

  it('shows nothing for a built-in weapon', () => {
    expect(trianglesIn(armedWith({ held: 'built-in', mounted: ['built-in'] }))).toBe(trianglesIn(armedWith({})));
  });

  it('mounts a cannon on each shoulder, and no more', () => {
    const [one, two, three] = [1, 2, 3].map((count) =>
      trianglesIn(armedWith({ mounted: Array(count).fill('cannon') })),
    );

    expect(two).toBeGreaterThan(one!);
    expect(three).toBe(two);
  });

  it('carries a shield by its size, and loses it when it breaks', () => {
    const carried = SHIELD_SIZES.map((shield) => armedWith({ shield }));

    expectAllDifferent(carried);
    for (const suit of carried) expect(trianglesIn(armedWith({ shield: null }))).toBeLessThan(trianglesIn(suit));
  });

  it('finds the places in the standard shader that the glow is spliced into', () => {
    const shader = { ...ShaderLib.standard };

    miniatureMaterial().onBeforeCompile(shader as never, undefined as never);

    expect(shader.vertexShader).toContain('vGlow = glow');
    expect(shader.fragmentShader).toContain('totalEmissiveRadiance += vColor');
  });
});

describe('a base', () => {
  it('is 120 mm across', () => {
    const base = buildBase('#2f6fd6', 0);

    expectMergeable(base);
    expect(boundsOf(base).getSize(new Vector3()).x).toBeCloseTo(4.724, 3);
  });

  it('tells six sides apart without colour', () => {
    expectAllDifferent(range(6).map((side) => buildBase('#2f6fd6', side)));
  });
});
