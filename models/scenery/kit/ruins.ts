import type { ColorRepresentation as Colour } from 'three';
import type { Point } from '#shared/geometry/measure';
import type { Placement } from '#shared/geometry/solid';
import { blend, shade, type Paint, type Vec } from '../paint';
import { across, divide, scatter } from '../plan';
import { rectangle, type Sculpt } from '../sculpt';
import { PLASTERS } from './houses';
import { boulder } from './lumps';
import { STOREY } from './openings';
import type { Model, Site } from './site';
import { LAYER } from './walls';

const BRICK = '#8c5f4b';
const SOOT = '#2f2b28';
const TIMBER = '#4a3728';
const DEBRIS = ['#a39c8e', '#8a8478', BRICK, '#b8ad96', '#7c4a38'] as const;
/** The width of a strip of wall, and so of a window. */
const PIER = 0.33;
/** How far the top of a wall strays from that of its box, in inches. Close to an eye, even a small gap shows a lot. */
const RAGGED = { below: 0.03, above: 0.04 };

function debris({ sculpt, chance }: Site, { x, z }: Point): void {
  const lying = sculpt.moved([x, 0, z], chance.between(0, 180));
  const size = chance.between(0.12, 0.36);
  if (chance.happens(0.1)) lying.tilted(0, chance.within(9)).box([0, 0, 0], [0.7 + size, 0.09, 0.09], TIMBER);
  else if (chance.happens(0.25)) boulder(lying, chance, [0, 0.02, 0], size, chance.pick(DEBRIS));
  else {
    const slab = lying.tilted(chance.within(22), chance.within(22));
    slab.box([0, -0.03, 0], [size * 1.6, 0.12, size], shade(chance.pick(DEBRIS), chance.between(0.7, 1.1)));
  }
}

export const rubble: Model = (site) => {
  for (const spot of scatter(site, 4 * Math.min(1, site.scale), 0.45)) debris(site, spot);
};

/** A dark core with a skin on each face. The skins lap those of the next strip, and so hide the seam. */
function brickwork(sculpt: Sculpt, rings: Vec[][], skin: Paint, lid: Paint): void {
  const ends = rings.filter((_, index) => index === 0 || index === rings.length - 1);
  sculpt.prism(ends, shade(BRICK, 0.35), lid);
  const proud = ([x, y, z]: Vec): Vec => [x, y, z + Math.sign(z) * LAYER];
  for (const side of [-1, 1]) {
    const edges = rings.map((level) => level.filter(([, , z]) => z * side > 0).toSorted(([a], [b]) => (a - b) * side));
    edges.slice(1).forEach((upper, index) => {
      sculpt.face([...(edges[index] ?? []), ...upper.toReversed()].map(proud), skin);
    });
  }
}

/** The bare middle of a wall. It fills the box and blinds the windows, so nothing shows that the rules hide. */
function innerLeaf({ chance }: Site, sculpt: Sculpt, length: number, height: number, thick: number): void {
  for (const strip of across(length, PIER)) {
    const level = (y: number) => rectangle([strip.middle, y, 0], strip.length, thick);
    const ragged = () => height + chance.between(-RAGGED.below, RAGGED.above);
    const [left, right, brick] = [ragged(), ragged(), shade(BRICK, chance.between(0.75, 1.15))];
    const top = level(0).map(([x, , z]): Vec => [x, x < strip.middle ? left : right, z]);
    const sooty: Paint = ([, y]) => blend(SOOT, brick, (y - height + 1.1) / 0.8);
    sculpt.prism([level(0), level(Math.max(height / 2, height - 1.1)), top], sooty, brick);
  }
}

/** Its faces are upright strips, each broken away at its own height. Every third has windows. */
function brokenWall(site: Site, { at, size }: Placement, plaster: Colour): void {
  const { chance } = site;
  const [length, thick] = [Math.max(size.x, size.z), Math.min(size.x, size.z)];
  const sculpt = site.sculpt.moved([at.x, 0, at.z], size.x < size.z ? 90 : 0);
  const seed = chance.between(0, 99);
  const crest = (x: number) => size.y - Math.min(0.9, size.y * 0.35) * (chance.mottle(seed + x * 1.4, 0) * 1.7 - 0.45);
  const paint: Paint = ([x, y]) => {
    const bared = blend(plaster, BRICK, (chance.blotch(seed + x * 1.3, y * 1.1) + (0.4 * y) / size.y - 0.75) * 5);
    return shade(blend(bared, SOOT, chance.blotch(x * 0.8, seed + y * 0.5) * 1.6 - 0.75), Math.min(1, 0.65 + y * 0.4));
  };
  innerLeaf(site, sculpt, length, size.y, thick * 0.5);
  for (const strip of across(length, PIER)) {
    const level = (y: number) => rectangle([strip.middle, y, 0], strip.length + 2 * LAYER, thick - 2 * LAYER);
    const step = chance.within(0.12);
    const top = level(0).map(([x, , z]): Vec => [x, Math.min(size.y, crest(x) + step), z]);
    const lowest = Math.min(...top.map(([, y]) => y));
    let rings = [level(0)];
    for (const storey of divide(0, site.height, STOREY).filter(({ to }) => to < lowest + 0.1)) {
      rings.push(level(storey.from + storey.length * 0.28));
      if (strip.index % 3 !== 1 || strip.to > length / 2 - PIER / 2) continue;
      brickwork(sculpt, rings, paint, SOOT);
      const lintel = level(storey.from + storey.length * 0.82);
      sculpt.face(lintel.toReversed(), SOOT);
      rings = [lintel];
    }
    brickwork(sculpt, [...rings, top], paint, shade(BRICK, chance.between(0.5, 1)));
  }
}

/** What is left of each floor clings to the back corners. */
function floorStumps({ sculpt, width, height, depth, chance }: Site): void {
  for (const storey of divide(0, height, STOREY).filter(({ index, from }) => index > 0 && from < height * 0.62)) {
    for (const side of [-1, 1]) {
      const corner = sculpt.moved([side * (width / 2 - 0.1), storey.from, 0.1 - depth / 2], side > 0 ? -90 : 0);
      const reach = Math.min(width, depth) * chance.between(0.2, 0.3);
      // prettier-ignore
      const floor = (y: number): Vec[] => [[0, y, 0], [0, y, reach], [reach * 0.6, y, reach * 0.7], [reach, y, 0]];
      corner.prism([floor(-0.08), floor(0)], TIMBER, shade('#8f8471', chance.between(0.7, 1)));
    }
  }
}

export const ruins: Model = (site) => {
  const plaster = site.chance.pick(PLASTERS);
  for (const part of site.parts) brokenWall(site, part, plaster);
  floorStumps(site);
  for (const spot of scatter(site, 1.9 * Math.min(1, site.scale), 0.5)) debris(site, spot);
};
