import { Box3, Mesh, Raycaster, ShaderLib, Vector3, type BufferGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { describe, expect, it } from 'vitest';
import { buildBase, buildMiniature, buildTurret, buildWreck, miniatureMaterial } from '#models/miniatures/miniature';
import { range, unique } from '#shared/engine/collections';
import { MINIATURE_PARTS, suitDesignSchema } from '#shared/formats/miniature';
import { SHIELD_SIZES, UNIT_TYPES } from '#shared/formats/profile';
import { WEAPON_LOOKS } from '#shared/formats/weapon';
import { silhouetteOf } from '#shared/geometry/silhouette';
import { sheetFor } from '#shared/skirmish/armies/sheet';
import { bodyOf } from '#shared/skirmish/units';
import { catalogue } from '../../server/content';
import { accepted } from '../support/battle';

const UNARMED = { held: null, mounted: [], shield: null };
const BASING = { rim: '#2f6fd6', side: 0, ground: 'earth', group: 0 };
const profiles = [...catalogue.profiles.values()];

/** A profile's design, with the body that the rules give it. */
function figureOf(profile, { microScale = false, ...unit } = {}) {
  const entry = { profile, weapons: [], commander: false, pilot: { traits: [] }, ...unit };

  const sheet = accepted(sheetFor(entry, catalogue));
  const pose = { x: 0, y: 0, z: 0, facing: 0 };
  const body = bodyOf({ terms: { options: { microScale }, sheets: { it: sheet } } }, { id: 'it', pose });
  const superDeformed = sheet.type === 'sd';
  const build = (condition = {}) =>
    buildMiniature(sheet.miniature, body, { ...UNARMED, superDeformed, drones: sheet.integrity, ...condition });
  return { design: sheet.miniature, body, build };
}

const { body: SUIT, design: gm } = figureOf('gm');
const trooper = suitDesignSchema.parse({ family: 'angular', paint: gm.paint });

const positionsOf = (geometry: BufferGeometry) => geometry.getAttribute('position').array;
const boundsOf = (geometry: BufferGeometry) => new Box3().setFromArray(positionsOf(geometry));
const trianglesIn = (geometry: BufferGeometry) => positionsOf(geometry).length / 9;
const armedWith = (loadout) => buildMiniature(trooper, SUIT, { ...UNARMED, ...loadout });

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
function coverage(geometry: BufferGeometry, { at, size }): number {
  const mesh = new Mesh(geometry);
  const steps = range(6).map((step) => (step + 0.5) / 6);
  const eyes = steps.flatMap((up) =>
    steps.map((across) => new Vector3((across - 0.5) * size.x, at.y + up * size.y, 20)),
  );
  const hits = eyes.filter((eye) => new Raycaster(eye, new Vector3(0, 0, -1)).intersectObject(mesh).length > 0);
  return hits.length / eyes.length;
}

function withTurret({ design, body }, figure) {
  const turret = buildTurret(design, body);
  return turret ? mergeGeometries([figure, turret]) : figure;
}

const unarmed = new Map(
  profiles.map(({ id }) => {
    const figure = figureOf(id);
    return [id, withTurret(figure, figure.build())];
  }),
);

describe.each(profiles)('$name', ({ id, shield }) => {
  const figure = figureOf(id);
  const { design, body } = figure;

  it('is as tall as the rules have it, give or take an aerial, and within the triangle budget when armed', () => {
    const armed = withTurret(figure, figure.build({ held: 'rifle', mounted: ['cannon'], shield }));
    const aerial = Math.max(body.height * 0.1, 0.45);

    expectMergeable(armed);
    expect(boundsOf(armed).max.y).toBeGreaterThan(body.height * 0.95);
    expect(boundsOf(armed).max.y).toBeLessThan(body.height + aerial);
    expect(trianglesIn(armed)).toBeLessThan(6000);
  });

  it('fills the rules silhouette', () => {
    // A group is seen through the gaps between its members.
    const least = body.shape === 'cluster' ? 0.33 : 0.5;

    for (const box of silhouetteOf(body))
      expect(coverage(unarmed.get(id), box), `from ${box.at.y} up`).toBeGreaterThan(least);
  });

  it('leaves a low wreck, unless it is a swarm', () => {
    const wreck = buildWreck(design, body);

    expect(wreck === null).toBe(design.family === 'swarm');
    if (!wreck) return;
    expectMergeable(wreck);
    expect(boundsOf(wreck).max.y).toBeLessThan(Math.min(1.6, body.height * 0.75));
  });
});

describe('the profiles', () => {
  it('each have their own outline and paint', () => {
    expectAllDifferent([...unarmed.values()]);
    expect(unique(profiles.map(({ miniature }) => JSON.stringify(miniature.paint)))).toHaveLength(profiles.length);
  });

  it.each(UNIT_TYPES)('have a %s, whose figure and base shrink at micro-scale', (type) => {
    const { id } = profiles.find((profile) => profile.type === type);
    const { design, body, build } = figureOf(id, { microScale: true });

    expect(boundsOf(build()).max.y).toBeCloseTo(boundsOf(figureOf(id).build()).max.y * 0.36, 1);
    expect(boundsOf(buildBase(design, body, BASING)).max.x).toBeCloseTo(body.radius, 3);
  });
});

describe('a figure', () => {
  it('shows as many drones as a swarm has left', () => {
    const { build } = figureOf('bit-swarm');
    const [one, three, four] = [1, 3, 4].map((drones) => trianglesIn(build({ drones })));

    expect([three, four]).toEqual([one * 3, one * 4]);
  });

  it('hangs each load of bombs under an aircraft, and lowers its wheels to land', () => {
    const { build } = figureOf('fly-manta');

    expectAllDifferent([
      build(),
      build({ mounted: ['bomb'] }),
      build({ mounted: ['bomb', 'bomb'] }),
      build({ landed: true }),
    ]);
  });

  it('gives a super-deformed suit a big head', () => {
    const brow = { at: { y: 4.4 }, size: { x: 1.8, y: 0.3 } };

    expect(coverage(armedWith({ superDeformed: true }), brow)).toBeGreaterThan(0.6);
    expect(coverage(armedWith({}), brow)).toBeLessThan(0.5);
  });
});

describe('the suit kit', () => {
  it.each(Object.entries(MINIATURE_PARTS))('has every choice of %s in both families', (part, choices) => {
    const suits = suitDesignSchema.shape.family.options.flatMap((family) =>
      choices.map((choice) => buildMiniature({ ...trooper, family, [part]: choice }, SUIT, UNARMED)),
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
  const baseWith = (basing) => buildBase(trooper, SUIT, { ...BASING, ...basing });

  it('is 120 mm across for a suit', () => {
    expectMergeable(baseWith({}));
    expect(boundsOf(baseWith({})).getSize(new Vector3()).x).toBeCloseTo(4.724, 3);
  });

  it.each(['side', 'group'])('tells each %s of six apart without colour', (mark) => {
    expectAllDifferent(range(6).map((count) => baseWith({ [mark]: count })));
  });
});
