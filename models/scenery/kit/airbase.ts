import type { Placement } from '#shared/geometry/solid';
import { blend, shade, type Vec } from '../paint';
import { across, divide, scatter } from '../plan';
import { rectangle, type Sculpt } from '../sculpt';
import { hazardStripe } from './defences';
import { glazing, GLOOM, ledge } from './openings';
import { eavesOf, raiseRoof, sheeting, skylights } from './pitched-roof';
import type { Model, Site } from './site';
import { band, LAYER, ribbing, wallsOf, type Wall } from './walls';

const CONCRETE = '#a29d90';
const STEEL = '#9aa1a3';
const HESSIAN = '#ab9669';
const CRATES = ['#5b6447', '#68704c', '#4d5740', '#857550'] as const;
const STENCIL = '#d9b84a';

/** Sliding leaves, drawn a little apart on the lit shed behind them. */
function hangarDoors(wall: Wall, height: number, colour: string): void {
  const span = wall.length * 0.86;
  wall.sculpt.panel([0, 0, LAYER, span, height], GLOOM);
  wall.sculpt.lit('#b98a4a').panel([0, 0, 2 * LAYER, span * 0.16, height], GLOOM);
  for (const side of [-1, 1]) {
    for (const leaf of divide(span * 0.08, span / 2, span * 0.14)) {
      const x = side * leaf.middle;
      ribbing(wall, [x, 0, 3 * LAYER, leaf.length * 0.96, height], shade(colour, leaf.index % 2 ? 1.15 : 1.4), 0.3);
      wall.sculpt.panel([x, height * 0.62, 4 * LAYER, leaf.length * 0.7, height * 0.1], '#334655');
    }
  }
  hazardStripe({ ...wall, length: span }, height, height * 0.08);
}

/** Its doors are in the gables. */
export const hangar: Model = (site) => {
  const eaves = eavesOf(site);
  const cladding = site.chance.pick(['#77826a', '#7c868a']);
  for (const wall of wallsOf(site)) {
    ribbing(wall, [0, 0, 0, wall.length, eaves], cladding);
    if (wall.side === 'end') hangarDoors(wall, eaves * 0.88, cladding);
    else {
      for (const bay of across(wall.length, 1.9)) {
        glazing(wall, [bay.middle, eaves * 0.62, bay.length * 0.62, eaves * 0.18], STEEL, 0.35);
        if (bay.index > 0) ledge(wall, [bay.from, 0, 0.2, eaves], 0.14, CONCRETE);
      }
    }
  }
  band(site, 0, 0.1, CONCRETE, 0.02);
  for (const pitch of raiseRoof(site, cladding, STEEL)) {
    sheeting(pitch, shade(cladding, 1.25));
    skylights(pitch, 1.8, 0.7, '#c5c8c2');
  }
};

/** Calls for each block of a wall that fills a part, in a frame that stands at the block's foot. */
function stack(
  { sculpt }: Site,
  { at, size }: Placement,
  [long, tall]: [number, number],
  lay: (spot: Sculpt, size: Vec) => void,
) {
  const [length, thick] = [Math.max(size.x, size.z), Math.min(size.x, size.z)];
  const wall = sculpt.moved([at.x, 0, at.z], size.x < size.z ? 90 : 0);
  for (const course of divide(0, size.y, tall)) {
    for (const block of across(length, course.index % 2 ? long : long * 0.8)) {
      lay(wall.moved([block.middle, course.from, 0]), [block.length, course.length, thick]);
    }
  }
}

function sandbags(site: Site, part: Placement): void {
  stack(site, part, [0.55, 0.2], (spot, [length, height, thick]) => {
    const colour = shade(blend(HESSIAN, site.land.soil, 0.3), site.chance.between(0.75, 1.15));
    const level = (y: number, swell: number) => rectangle([0, y, 0], length - 0.06 + swell, thick + swell * 2);
    spot.prism([level(0, 0), level(height / 2, 0.08), level(height, 0)], ([, y]) => shade(colour, y > 0 ? 1 : 0.45));
  });
}

function crate({ chance }: Site, spot: Sculpt, [length, height, thick]: Vec): void {
  const colour = chance.pick(CRATES);
  spot.box([0, 0, 0], [length, height, thick], shade(colour, 0.45), shade(colour, 1.2));
  for (const turn of [0, 180]) {
    const face = spot.moved([0, 0, 0], turn);
    face.panel([0, 0.03, thick / 2 + LAYER, length - 0.07, height - 0.06], colour);
    face.panel([0, height * 0.42, thick / 2 + 2 * LAYER, length * 0.4, height * 0.16], STENCIL);
  }
}

function shells(spot: Sculpt): void {
  spot.box([0, 0, 0], [0.9, 0.06, 0.7], '#7a6242');
  for (const { middle } of across(0.8, 0.2)) {
    const shell = spot.moved([middle, 0.15, -0.35]).tilted(90, 0);
    // prettier-ignore
    shell.lathe(6, [[0.09, 0], [0.09, 0.48], [0.01, 0.72]], ([, y]) => (y > 0.1 ? '#b5442e' : '#c2a05a'));
  }
}

export const emplacement: Model = (site) => {
  for (const part of site.parts) sandbags(site, part);
  for (const { x, z } of scatter(site, 0.08, 0.9)) {
    crate(site, site.sculpt.moved([x, 0, z], site.chance.within(90)), [0.55, 0.22, 0.34]);
  }
};

/** Crates make the tall walls and sandbags the low ones. What lies between is low enough to stand a base on. */
export const ammoDump: Model = (site) => {
  const { sculpt, width, height, depth, chance } = site;
  for (const part of site.parts) {
    if (part.size.y < height / 2) sandbags(site, part);
    else stack(site, part, [0.85, 0.44], (spot, [x, y, z]) => crate(site, spot, [x, y, z + chance.between(0.1, 0.3)]));
  }
  for (const along of across(width * 0.74, 1.3)) {
    for (const beside of across(depth * 0.7, 1.3).filter(() => chance.happens(0.7))) {
      const spot = sculpt.moved([along.middle, 0, beside.middle], chance.pick([0, 90]) + chance.within(6));
      if (chance.happens(0.55)) shells(spot);
      else crate(site, spot, [0.9, 0.28, 0.6]);
    }
  }
};

export const runway: Model = ({ sculpt, width, depth }) => {
  const [length, breadth] = [Math.max(width, depth), Math.min(width, depth)];
  const strip = sculpt.moved([0, 0, 0], width < depth ? 90 : 0);
  const lamp = (x: number, z: number, colour: string) =>
    strip.lit(colour).box([x, 0, z], [0.16, 0.1, 0.16], shade(colour, 0.6));
  for (const side of [-1, 1]) {
    for (const { middle } of across(length, 3)) lamp(middle, side * (breadth / 2 - 0.1), '#ffe9b8');
    for (const { middle } of across(breadth, 0.8)) lamp(side * (length / 2 - 0.1), middle, '#4dff88');
  }
};
