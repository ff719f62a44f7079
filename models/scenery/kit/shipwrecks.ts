import { SHAPES, type Placement } from '#shared/geometry/solid';
import { blend, shade, type Paint } from '../paint';
import { across, divide } from '../plan';
import { rectangle, ring, type Sculpt } from '../sculpt';
import { GLOOM } from './openings';
import { eavesOf } from './pitched-roof';
import type { Model, Site } from './site';
import { LAYER, wallsOf, type Wall } from './walls';

export const LIVERIES = [
  { plate: '#5f8062', stripe: '#c9b04a' },
  { plate: '#a4a9b4', stripe: '#b0432f' },
  { plate: '#93645a', stripe: '#d8d2c0' },
] as const;
type Livery = (typeof LIVERIES)[number];
export const FRAMES = '#565b63';
const SOOT = '#1d1c1e';
const CABIN_LIGHT = '#9fdcff';
const EMBER = '#ff6a1e';

/** Armour over a dark frame. Where the ship was hit, plates are missing and fires burn behind them. */
function plating({ sculpt, length, chance }: Wall, rise: number, { plate, stripe }: Livery, isFlank = false): void {
  const seed = chance.between(0, 99);
  const harm = (x: number, y: number) => chance.blotch(seed + x * 0.5, y * 0.6);
  sculpt.panel([0, 0, 0, length, rise], SOOT);
  for (const strake of divide(0, rise, 0.7)) {
    for (const { middle, length: long, from } of across(length, strake.index % 2 ? 1.4 : 0.9)) {
      if (harm(middle, strake.middle) > 0.6) {
        sculpt.box([from + 0.05, strake.from, 0.03], [0.1, strake.length, 0.07], FRAMES);
        sculpt.panel([middle, strake.from, LAYER, long, 0.07], FRAMES);
        if (chance.happens(0.3)) sculpt.lit(EMBER).panel([middle, strake.middle, LAYER, long * 0.5, 0.08], EMBER);
        continue;
      }
      const clean = shade(isFlank && strake.index === 1 ? stripe : plate, chance.between(0.9, 1.1));
      const paint: Paint = ([x, y]) => blend(clean, SOOT, (harm(x, y) - 0.36) * 3.5);
      sculpt.box([middle, strake.from, 0], [long - 0.025, strake.length - 0.025, 0.07], paint);
      if (!isFlank || strake.index !== 2) continue;
      const ports = chance.happens(0.4) ? sculpt.lit(CABIN_LIGHT) : sculpt;
      for (const port of across(long * 0.8, 0.25))
        ports.panel([middle + port.middle, strake.middle, 0.06, 0.13, 0.09], GLOOM);
    }
  }
}

/** One part of the ship, as a site of its own. */
const siteFor = (site: Site, { at, size, rotation }: Placement): Site => ({
  ...site,
  sculpt: site.sculpt.moved([at.x, 0, at.z], rotation),
  width: size.x,
  height: size.y,
  depth: size.z,
});

function turret(spot: Sculpt, { plate }: Livery): void {
  // prettier-ignore
  spot.lathe(8, [[0.62, -0.3], [0.56, 0.22], [0.36, 0.36]], shade(plate, 0.6), shade(plate, 1.3));
  for (const z of [-0.2, 0.2]) spot.box([1, 0.12, z], [1.3, 0.12, 0.12], FRAMES, '#a6acb5');
}

/** At the stern of a part, and as long as the ship's plan leaves room for. */
function nozzle({ sculpt, width, depth }: Site, rise: number, length: number): void {
  const radius = Math.min(depth, rise) * 0.48;
  const bell = sculpt.moved([-width / 2, rise / 2, 0]).tilted(0, 90);
  // prettier-ignore
  bell.lathe(12, [[radius * 0.55, 0], [radius * 0.85, length * 0.4], [radius, length], [radius * 0.86, length], [radius * 0.4, 0.1]], '#8a9099', GLOOM);
}

function hull(site: Site, livery: Livery): void {
  const { sculpt, width, height, depth, chance } = site;
  const eaves = eavesOf(site);
  const lean = (Math.atan2(depth / 2, height - eaves) * 180) / Math.PI;
  for (const wall of wallsOf(site)) {
    plating(wall, eaves, livery, wall.side !== 'end');
    const deck = wall.sculpt.moved([0, eaves, 0]);
    // prettier-ignore
    if (wall.side === 'end') deck.face([[-depth / 2, 0, 0], [depth / 2, 0, 0], [0, height - eaves, 0]], shade(livery.plate, 0.6));
    else plating({ ...wall, sculpt: deck.tilted(-lean, 0) }, Math.hypot(depth / 2, height - eaves), livery);
  }
  for (const share of [-0.36, 0.17, 0.38]) {
    turret(
      sculpt.moved(
        [width * share, height - 0.1, 0],
        (share < 0 ? 180 : 0) + chance.within(35),
        Math.min(1.2, depth / 3.4),
      ),
      livery,
    );
  }
  nozzle(site, eaves, width * 0.06);
}

function bow({ sculpt, width, height, depth, chance }: Site, livery: Livery): void {
  const brow = SHAPES.mound.rings.at(-1)?.[1] ?? 1;
  const level = (y: number) =>
    ring(SHAPES.mound.sides, [(width / 2) * (1 - ((1 - brow) * y) / height), y], depth / width);
  for (const { from, to, index } of divide(0, height, 0.7)) {
    const colour = index === 1 ? livery.stripe : livery.plate;
    const paint: Paint = ([x, y, z]) => blend(colour, SOOT, (chance.blotch(x * 0.6, y * 0.5 + z) - 0.4) * 2.6);
    sculpt.loft([level(from), level(to - 0.04)], paint);
    sculpt.prism([level(to - 0.04), level(to)], SOOT, shade(livery.plate, 0.8));
  }
  turret(sculpt.moved([width * 0.14, height, 0], chance.within(25), Math.min(1, depth / 4)), livery);
}

function engine(site: Site, livery: Livery): void {
  const { sculpt, width, height, depth } = site;
  for (const wall of wallsOf(site)) plating(wall, height, livery, wall.side !== 'end');
  sculpt.slab([0, height, 0], width, depth, shade(livery.plate, 0.75));
  for (const fin of across(width * 0.7, 0.35)) sculpt.box([fin.middle, height, 0], [0.1, 0.14, depth * 0.7], FRAMES);
  nozzle(site, height, width * 0.1);
}

function bridgeTower(site: Site, livery: Livery): void {
  const { sculpt, width, height, depth } = site;
  const cab = height * 0.13;
  for (const wall of wallsOf(site)) plating(wall, height - cab, livery);
  const level = (y: number, flare: number) => rectangle([0, y, 0], width + flare, depth + flare * 1.4);
  sculpt.loft([level(height - cab * 1.3, 0), level(height - cab * 0.7, 0.6)], shade(livery.plate, 0.8));
  sculpt.lit(shade(CABIN_LIGHT, 0.5)).loft([level(height - cab * 0.7, 0.6), level(height - cab * 0.4, 0.6)], GLOOM);
  sculpt.prism([level(height - cab * 0.4, 0.6), level(height, -0.2)], livery.plate, livery.stripe);
}

/** A ship is narrower at the bow than the plan that stops bases, so a line shows the plan. */
function planLine({ sculpt, width, depth }: Site): void {
  const level = (inset: number) => rectangle([0, 0.03, 0], width - inset, depth - inset);
  sculpt.lit('#4a6398').loft([level(0), level(0.18)], GLOOM);
}

/** In the order of the parts of the form. */
const SECTIONS = [hull, bow, engine, engine, bridgeTower];

export const shipwreck: Model = (site) => {
  const livery = site.chance.pick(LIVERIES);
  site.parts.forEach((part, index) => SECTIONS[index]?.(siteFor(site, part), livery));
  planLine(site);
};
