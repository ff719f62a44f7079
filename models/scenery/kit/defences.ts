import { blend, shade } from '../paint';
import { across, divide } from '../plan';
import { flatRoof, hatch, roofFittings } from './flat-roof';
import { door, glazing, GLOOM, ledge } from './openings';
import type { Model } from './site';
import { band, LAYER, masonry, wallsOf, type Wall } from './walls';

const CONCRETE = '#aaa597';
const OLIVE = '#5b6447';

export function hazardStripe({ sculpt, length }: Wall, y: number, height: number): void {
  for (const stripe of across(length, 0.3)) {
    sculpt.panel([stripe.middle, y, 2 * LAYER, stripe.length, height], stripe.index % 2 ? '#2a2926' : '#d1aa35');
  }
}

/** Scenarios use blocks to show the rules, so nothing stands proud of the box. */
export const block: Model = (site) => {
  const { sculpt, width, height, depth, chance } = site;
  for (const side of wallsOf(site)) masonry(side, height, CONCRETE, 1);
  for (const along of across(width, 1.7)) {
    for (const beside of across(depth, 1.7)) {
      sculpt.slab(
        [along.middle, height, beside.middle],
        along.length,
        beside.length,
        shade(CONCRETE, chance.between(0.8, 0.95)),
      );
    }
  }
};

export const wall: Model = (site) => {
  const { sculpt, width, height, depth, chance } = site;
  const colour = blend(CONCRETE, '#b39c78', chance.between(0, 0.7));
  const cap = Math.min(0.12, height / 5);
  for (const side of wallsOf(site)) {
    masonry(side, height - cap, colour, 0.55);
    if (side.length < 1.5) continue;
    for (const bay of across(side.length, 2))
      ledge(side, [bay.middle, 0, 0.3, height - cap], 0.08, shade(colour, 0.85));
  }
  for (const stone of across(width, 1)) {
    sculpt.box(
      [stone.middle, height - cap, 0],
      [stone.length - 0.02, cap, depth + 0.12],
      shade(colour, chance.between(0.95, 1.2)),
    );
  }
};

export const bunker: Model = (site) => {
  const { width, height, depth, chance, land } = site;
  const colour = blend('#8f8f7c', land.light, 0.25);
  for (const side of wallsOf(site)) {
    masonry(side, height, colour, 0.5);
    const bays = across(side.length * 0.94, 1.9);
    for (const bay of bays) {
      if (side.side === 'back' && bay.index === Math.floor(bays.length / 2)) {
        door(side, [bay.middle, 0, bay.length * 0.5, height * 0.55], OLIVE, '#d1aa35');
        continue;
      }
      side.sculpt.panel([bay.middle, height * 0.54, 2 * LAYER, bay.length * 0.62, height * 0.11], GLOOM);
      ledge(side, [bay.middle, height * 0.65, bay.length * 0.74, height * 0.06], 0.16, colour);
      for (const course of divide(0, height * 0.25, 0.17)) {
        for (const bag of across(bay.length * (0.95 - (course.index % 3) * 0.14), 0.45)) {
          const hessian = shade('#ab9669', chance.between(0.7, 1.1));
          ledge(
            side,
            [bay.middle + bag.middle, course.from, bag.length * 0.92, course.length * 0.92],
            0.2 - course.from * 0.15,
            hessian,
          );
        }
      }
    }
  }
  band(site, height * 0.82, height * 0.18, colour, 0.09);
  const deck = flatRoof(site, blend(colour, OLIVE, 0.45), colour);
  const cupola = Math.min(width, depth) * 0.15;
  // prettier-ignore
  deck.lathe(12, [[cupola, 0], [cupola * 0.9, 0.1], [cupola * 0.55, 0.12], [cupola * 0.5, 0.17]], shade(OLIVE, 0.7), OLIVE);
  for (const side of [-1, 1]) hatch(deck.moved([side * width * 0.32, 0, side * depth * 0.32], 0, Math.min(1, cupola)));
};

/** A concrete shaft under a glazed watch room. */
export const tower: Model = (site) => {
  const { height } = site;
  const cab = Math.min(1.5, height / 3);
  const floor = height - cab;
  for (const side of wallsOf(site)) {
    masonry(side, height, '#bdb6a4');
    glazing(side, [0, floor + cab * 0.32, side.length * 0.88, cab * 0.45], '#3f4648', 0.45);
    hazardStripe(side, floor - cab * 0.2, cab * 0.2);
    for (const landing of divide(0, floor - cab * 0.2, 1.5).slice(1)) {
      glazing(side, [0, landing.from + landing.length * 0.2, side.length * 0.12, landing.length * 0.45], CONCRETE, 0.4);
    }
    if (side.side === 'front') door(side, [0, 0, side.length * 0.24, Math.min(0.75, floor / 2)], OLIVE, CONCRETE);
  }
  band(site, 0, 0.25, '#77736a', 0.04);
  band(site, floor, cab * 0.22, '#a8442f', 0.14);
  roofFittings(site, flatRoof(site, '#6d7070', '#a8442f'));
};
