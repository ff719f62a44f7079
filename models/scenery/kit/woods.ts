import { MathUtils, Vector3, type Color } from 'three';
import { range } from '#shared/engine/collections';
import { SHAPES } from '#shared/geometry/solid';
import type { Chance } from '../chance';
import { blend, fadeUp, shade, type Paint, type Vec } from '../paint';
import { scatter } from '../plan';
import type { Sculpt, Turn } from '../sculpt';
import { bush, lump } from './lumps';
import type { Model, Site } from './site';

const FOLIAGE = ['#4e7238', '#5b7c3a', '#42673c', '#68823c', '#496c3a', '#7d8740'] as const;
const SUNLIT = '#b5c45c';
const BARK = '#5b4532';
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** A forest shares out these boughs, so that its trees get plainer as they get more. */
const BOUGHS = { inAWood: 280, most: 26, fewest: 12 };
const LEAVES_ON_A_BOUGH = 9;

/** The crown that blocks sight, for a tree of height 1. */
const profileOf = (girth: number): Turn[] => SHAPES.crown.rings.map(([y, width]) => [(width * girth) / 2, y]);

function radiusAt(profile: Turn[], y: number): number {
  const upper = Math.max(
    1,
    profile.findIndex(([, level]) => level >= y),
  );
  const [[inner, low] = [0, 0], [outer, high] = [0, 1]] = profile.slice(upper - 1);
  return MathUtils.mapLinear(y, low, high, inner, outer);
}

/** Loose leaves break up the bough's outline. */
function leaves(tree: Sculpt, chance: Chance, middle: Vec, radius: number, count: number, colour: Color): void {
  for (let leaf = 0; leaf < count; leaf++) {
    const out = new Vector3(
      middle[0] * 3 + chance.within(1),
      chance.between(-0.2, 1),
      middle[2] * 3 + chance.within(1),
    ).normalize();
    const facing = new Vector3(chance.within(0.5), 0.6, chance.within(0.5)).add(out).normalize();
    const spoke = new Vector3(chance.within(1), chance.within(1), 0.1).cross(facing).setLength(radius * 0.4);
    const stalk = new Vector3(...middle).addScaledVector(out, radius * 0.92);
    const corners = range(3).map(() =>
      spoke
        .applyAxisAngle(facing, (2 * Math.PI) / 3)
        .clone()
        .add(stalk)
        .toArray(),
    );
    tree.face(corners, shade(colour, chance.between(0.85, 1.35)));
  }
}

/** Boughs spiral up the crown's surface round a dark heart, so no daylight shows where sight is blocked. */
function growTree(tree: Sculpt, { chance, land }: Site, girth: number, boughs: number, leafCount: number): void {
  const green = chance.pick(FOLIAGE);
  const profile = profileOf(girth);
  // prettier-ignore
  tree.lathe(5, [[0.06, 0], [0.035, 0.06], [0.03, 0.3]], BARK);
  const heart = profile.map(([radius, y]): Turn => [radius * 0.72, MathUtils.lerp(y, 0.55, 0.15)]);
  tree.lathe(6, [[0, 0.22], ...heart], shade(green, 0.35));
  for (const index of range(boughs)) {
    const y = MathUtils.lerp(0.3, 0.91, (index / (boughs - 1)) ** 1.15);
    const radius = (0.6 / Math.sqrt(boughs)) * chance.between(0.9, 1.15);
    const reach = index === boughs - 1 ? 0 : radiusAt(profile, y) - radius * 0.65;
    const middle: Vec = [Math.sin(index * GOLDEN_ANGLE) * reach, y, Math.cos(index * GOLDEN_ANGLE) * reach];
    const leaf = shade(blend(green, SUNLIT, (y - 0.5) * 0.4 + chance.within(0.08)), 0.55 + y * 0.55);
    const colour = blend(leaf, land.light, (land.dusting ?? 0) * y ** 2);
    const paint: Paint = fadeUp(colour, [y - radius * 0.7, 0.4], [y + radius * 0.7, 1.15]);
    lump(tree, chance, middle, [radius, radius * 0.85, radius], paint, ([x, level, z]) => [
      x - middle[0] * 0.7,
      level - y + radius * 0.4,
      z - middle[2] * 0.7,
    ]);
    leaves(tree, chance, middle, radius, leafCount, colour);
  }
}

export const woods: Model = (site) => {
  const { sculpt, parts, chance, scale } = site;
  const detail = Math.min(1, scale);
  const boughs = MathUtils.clamp(Math.round((BOUGHS.inAWood * detail) / parts.length), BOUGHS.fewest, BOUGHS.most);
  for (const { at, size } of parts) {
    const tree = sculpt.moved([at.x, 0, at.z], chance.between(0, 360), size.y);
    growTree(tree, site, size.x / size.y, boughs, Math.round(LEAVES_ON_A_BOUGH * detail));
  }
  for (const { x, z } of scatter(site, 0.14 * detail, 0.6)) bush(sculpt, chance, [x, 0, z], chance.pick(FOLIAGE));
};
