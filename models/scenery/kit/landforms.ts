import { MathUtils } from 'three';
import { range } from '#shared/engine/collections';
import { SHAPES } from '#shared/geometry/solid';
import { blend, shade, type Paint, type Vec } from '../paint';
import { across, divide } from '../plan';
import { boulder, lump, tuft } from './lumps';
import { eavesOf } from './pitched-roof';
import type { Model, Site } from './site';

const { smoothstep } = MathUtils;
const { sides: SIDES, rings: MOUND } = SHAPES.mound;
/** How far out the flat top reaches, as a share of the way to the foot. */
const BROW = MOUND.at(-1)?.[1] ?? 0;

/** The mound's own surface. `around` goes once round from 0 to 1; `out` is 0 in the middle and 1 at the foot. */
function onMound({ width, height, depth }: Site, around: number, out: number): Vec {
  const side = Math.floor(around * SIDES);
  const between = (wave: (angle: number) => number) => {
    const corner = (index: number) => wave(((index + 0.5) / SIDES) * 2 * Math.PI);
    return (MathUtils.lerp(corner(side), corner(side + 1), around * SIDES - side) * out) / 2;
  };
  return [between(Math.sin) * width, height * Math.min(1, (1 - out) / (1 - BROW)), between(Math.cos) * depth];
}

const contour = (site: Site, out: number, corners: number): Vec[] =>
  range(corners).map((index) => onMound(site, index / corners, out));

/** Where the turf has worn through to the rock, from 0 to 1. */
function stoniness({ chance, height }: Site, [x, y, z]: Vec): number {
  const underBrow = smoothstep(y / height, 0.2, 0.6) * (1 - smoothstep(y / height, 0.88, 1));
  return underBrow * smoothstep(chance.mottle(x * 0.5 + 40, z * 0.5 + y * 0.3), 0.3, 0.55);
}

function turf(site: Site, at: Vec) {
  const { chance, land, height } = site;
  const [x, y, z] = at;
  const cover = blend(land.dark, land.light, chance.mottle(x * 0.45, z * 0.45) * 1.5 - 0.55 + (0.4 * y) / height);
  const worn = blend(cover, land.soil, stoniness(site, at) * 0.85);
  return shade(worn, (0.84 + 0.26 * chance.blotch(x * 2.5, z * 2.5)) * (y > 0 ? 1 : 0.62));
}

/** The surface is exact, as suits stand on it. It is the light that rounds the brow and rolls the slopes. */
function rolling({ width, height, depth, chance }: Site, [x, y, z]: Vec): Vec {
  const out = Math.hypot(x / width, z / depth) * 2;
  const steep = ((height / (1 - BROW)) * smoothstep(out, BROW - 0.05, BROW + 0.07) * 4) / (out || 1);
  const roll = (offset: number) => (chance.mottle(x * 0.8 + offset, z * 0.8) - 0.5) * (y < height ? 1.1 : 0.25);
  return [(x / width ** 2) * steep + roll(0), 1, (z / depth ** 2) * steep + roll(50)];
}

export const hill: Model = (site) => {
  const { sculpt, width, depth, chance, land, scale } = site;
  const detail = Math.min(1, scale + 0.2);
  const step = 0.7 / detail / Math.max(width, depth);
  const levels = [0, ...[...divide(0, BROW, step * 1.4), ...divide(BROW, 1, step)].map(({ to }) => to)].toReversed();
  const contours = levels.map((out) => contour(site, out, SIDES * Math.ceil(6 * detail)));
  sculpt.loft(
    contours,
    (at) => turf(site, at),
    (at) => rolling(site, at),
  );

  // Nothing here stands much higher than a base, which may be put down on top of it.
  for (let tries = (width + depth) * 14 * detail; tries > 0; tries--) {
    const spot = onMound(site, chance.between(0, 1), chance.between(BROW + 0.02, 0.93));
    if (chance.happens(stoniness(site, spot) * 0.9))
      boulder(sculpt, chance, spot, chance.between(0.1, 0.3) * detail, shade(land.rock, 0.85), 0.3);
    else if (chance.happens(0.3)) tuft(sculpt, chance, spot, 0.2 * detail, land.light);
  }
};

const bedrock =
  ({ height, chance, land }: Site): Paint =>
  ([x, y, z]) => {
    const bed = blend(land.rock, land.soil, chance.blotch(x * 0.2, y * 1.6) * 0.6);
    const bare = shade(bed, 0.5 + (0.45 * y) / height + 0.3 * chance.blotch(x * 2 + y, z * 2));
    return blend(bare, land.light, (land.dusting ?? 0) * smoothstep(y / height + chance.blotch(x, z) * 0.5, 0.9, 1.1));
  };

/** Jagged facets that keep to the mound, with buttresses half sunk in its sides and scree at its foot. */
export const crag: Model = (site) => {
  const { sculpt, width, height, depth, chance, land } = site;
  const girth = Math.min(width, depth);
  const stone = bedrock(site);
  const jagged = (out: number, rough: number) =>
    contour(site, out, SIDES).map(([x, y, z]): Vec => {
      const cleft = chance.between(0.86, 1.02);
      return [x * cleft, y - chance.between(0, rough) * height, z * cleft];
    });
  const slopes = divide(1, BROW, (BROW - 1) / 5).map(({ to }) => jagged(to, 0.1));
  sculpt.prism([jagged(1, 0), ...slopes, jagged(BROW * 0.6, 0.03), jagged(0.02, 0)], stone);
  for (const { middle, index } of divide(0, 1, 1 / 24)) {
    const out = MathUtils.lerp(0.9, BROW + 0.11, (index % 4) / 3);
    const [x, y, z] = onMound(site, middle + chance.within(0.02), out);
    const radius = girth * chance.between(0.11, 0.16);
    lump(sculpt, chance, [x * 0.82, y, z * 0.82], [radius, height * 0.23, radius], stone);
    const scree = onMound(site, middle, 0.94);
    boulder(sculpt, chance, [scree[0], 0.05, scree[2]], girth * chance.between(0.02, 0.05), land.rock, 0.8);
  }
};

/** A wall of rock in level beds, split by upright clefts, under a broken crest. */
export const ridge: Model = (site) => {
  const { sculpt, width, height, depth, chance, land } = site;
  const eaves = eavesOf(site);
  const rough = Math.min(0.42, depth / 8, width / 8);
  const [along, beside] = [across(width, 0.8), across(depth, 0.8)];
  const plan = [1, -1].flatMap((side) => [
    ...along.map(({ from }) => [side * from, (side * depth) / 2] as const),
    ...beside.map(({ from }) => [(side * width) / 2, -side * from] as const),
  ]);
  const bed = (y: number): Vec[] => {
    const taper = Math.min(1, (height - y) / (height - eaves));
    const ledge = chance.within(0.35);
    return plan.map(([x, z]) => {
      const proud = rough * MathUtils.clamp(ledge + 3 * chance.mottle(x * 0.7 + z * 0.9, y * 0.22) - 1.6, -1, 0.7);
      const sag = y > 0 ? rough * (1.9 * chance.blotch(x * 0.8 + 9, y) - 1) : 0;
      return [x + (proud * 2 * x) / width, y + sag, (z + (proud * 3 * z) / depth) * taper];
    });
  };
  const levels = [0, ...[...divide(0, eaves, 0.8), ...divide(eaves, height, 0.7)].map(({ to }) => to)];
  const stone = bedrock(site);
  sculpt.loft(levels.map(bed), stone);
  for (const [x, z] of plan) {
    boulder(sculpt, chance, [x * 0.97, 0.05, z], rough * chance.between(0.3, 0.75), land.rock, 1);
    const y = chance.between(0.15, 0.85) * height;
    const out = Math.min(1, (height - y) / (height - eaves)) * (1 - (3.4 * rough) / depth);
    lump(
      sculpt,
      chance,
      [x * (1 - (4.4 * rough) / width), y, z * out],
      [rough * 2.3, height * 0.15, rough * 2.3],
      stone,
    );
  }
};
