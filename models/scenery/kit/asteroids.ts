import { IcosahedronGeometry, MathUtils, Vector3 } from 'three';
import { range } from '#shared/engine/collections';
import { SHAPES, type Placement } from '#shared/geometry/solid';
import { blend, shade, type Vec } from '../paint';
import { scatter } from '../plan';
import { lump } from './lumps';
import type { Model, Site } from './site';

const STONES = [
  ['#6f6a66', '#a59a8a'],
  ['#66605f', '#9c8470'],
  ['#5d6168', '#96989a'],
] as const;
const { rings: PROFILE } = SHAPES.crown;
const [FOOT, TOP] = [PROFILE[0]?.[0] ?? 0, PROFILE.at(-1)?.[0] ?? 1];
const HEART = (FOOT + TOP) / 2;
/** The higher, the less the edges of the shape are worn round. */
const SHARPNESS = 9;

/** How far the shape that blocks sight reaches from its heart in a direction, in its unit cube. */
function reachOf({ x, y, z }: Vector3): number {
  const flanks = PROFILE.slice(1).map(([high, outer], index) => {
    const [low, inner] = PROFILE[index] ?? [0, 0];
    const lean = (outer - inner) / 2 / (high - low);
    return (Math.hypot(x, z) - lean * y) / (inner / 2 + lean * (HEART - low));
  });
  const nearness = [...flanks, Math.abs(y) / (TOP - HEART)];
  return nearness.reduce((total, near) => total + Math.max(0, near) ** SHARPNESS, 0) ** (-1 / SHARPNESS);
}

function rock({ sculpt, chance }: Site, { at, size }: Placement, detail: number): void {
  const [dark, light] = chance.pick(STONES);
  const seed = chance.between(0, 99);
  const craters = range(detail * 2).map(() => ({
    towards: new Vector3(chance.within(1), chance.between(-0.5, 1), chance.within(1)).normalize(),
    radius: chance.between(0.16, 0.42),
  }));
  /** From -1 in the bowl of a crater to a little over 0 on its lip. */
  const pitting = (way: Vector3) =>
    craters.reduce((level, { towards, radius }) => {
      const out = way.distanceTo(towards) / radius;
      return Math.max(-1, level + (out < 1 ? 1.35 * out ** 3 - 1 : 0.35 * Math.max(0, 4 - 3 * out)));
    }, 0);
  const ball = new IcosahedronGeometry(1, detail).getAttribute('position');
  const corners = range(ball.count).map((index) => {
    const way = new Vector3().fromBufferAttribute(ball, index);
    const [rough, pit] = [chance.mottle(seed + way.x * 1.9 + way.y * 1.1, way.z * 1.9 - way.y * 1.4), pitting(way)];
    const { x, y, z } = way.multiplyScalar(reachOf(way) * (0.88 + 0.24 * rough + 0.09 * pit));
    const spot: Vec = [at.x + x * size.x, at.y + Math.min(TOP + 0.03, HEART + y) * size.y, at.z + z * size.z];
    return { spot, colour: shade(blend(dark, light, rough * 2 - 0.5), 1 + 0.45 * pit) };
  });
  for (let first = 0; first < corners.length; first += 3) {
    const face = corners.slice(first, first + 3);
    sculpt.face(
      face.map(({ spot }) => spot),
      (corner) => face.find(({ spot }) => spot === corner)?.colour ?? dark,
    );
  }
}

export const asteroid: Model = (site) => {
  for (const part of site.parts) rock(site, part, MathUtils.clamp(Math.round(site.width * 1.3), 3, 11));
};

/** It hides nothing by the rules, so the bigger a rock, the further it hangs under the plane of the table. */
export const asteroidBelt: Model = (site) => {
  const { sculpt, chance } = site;
  for (const { x, z } of scatter(site, 0.3, 1)) {
    const girth = chance.between(0.9, 1.5) ** 2;
    const size = { x: girth * chance.between(0.9, 1.3), y: girth, z: girth };
    rock(site, { shape: 'crown', at: { x, y: chance.between(0.5, 1.5) - girth, z }, size, rotation: 0 }, 2);
  }
  for (const { x, z } of scatter(site, 1.8, 0.4)) {
    const radius = chance.between(0.28, 0.6) ** 2;
    lump(
      sculpt,
      chance,
      [x, chance.between(-1.5, 1.5), z],
      [radius * 1.3, radius, radius],
      chance.pick(chance.pick(STONES)),
    );
  }
};
