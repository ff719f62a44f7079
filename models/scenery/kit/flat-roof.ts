import type { ColorRepresentation as Colour } from 'three';
import { fadeUp, shade } from '../paint';
import { across } from '../plan';
import { rectangle, type Sculpt } from '../sculpt';
import { GLOOM } from './openings';
import type { Site } from './site';
import { LAYER } from './walls';

/** Suits stand at the top of the box, so the deck lies just under it, and nothing rises higher than a base is thick. */
const DECK_DROP = 4 * LAYER;
const PARAPET = 0.1;
const STEEL = '#a4a9aa';

/** Lays the deck and its parapet, and gives a frame that stands on the deck. */
export function flatRoof({ sculpt, width, height, depth, chance }: Site, felt: Colour, coping: Colour): Sculpt {
  const deck = sculpt.moved([0, height - DECK_DROP, 0]);
  const thick = Math.min(0.16, width / 6, depth / 6);
  for (const roll of across(width, 0.9)) {
    for (const sheet of across(depth, 1.5)) {
      const tone = chance.between(0.93, 1.07);
      deck.slab([roll.middle, 0, sheet.middle], roll.length, sheet.length, ([x, , z]) => {
        const inCorner = Math.min(width / 2 - Math.abs(x), depth / 2 - Math.abs(z)) < thick;
        return shade(felt, tone * (inCorner ? 0.62 : 0.85 + 0.3 * chance.blotch(x, z)));
      });
    }
  }
  const rim = (y: number, inset: number) => rectangle([0, y, 0], width - 2 * inset, depth - 2 * inset);
  const top = DECK_DROP + PARAPET;
  const rings = [rim(-0.06, -0.05), rim(top, -0.05), rim(top, thick), rim(0, thick)];
  deck.loft(rings, fadeUp(coping, [-0.06, 0.6], [top, 1]));
  return deck;
}

function fans(spot: Sculpt): void {
  spot.box([0, 0, 0], [0.9, 0.17, 0.5], shade(STEEL, 0.6), STEEL);
  // prettier-ignore
  for (const x of [-0.21, 0.21]) spot.moved([x, 0.17, 0]).lathe(8, [[0.18, 0], [0.16, 0.025]], STEEL, GLOOM);
}

export function hatch(spot: Sculpt): void {
  spot.box([0, 0, 0], [0.66, 0.08, 0.66], '#8d887c');
  spot.box([0, 0.08, 0], [0.48, 0.05, 0.48], '#4a3129', '#82503c');
}

function cowls(spot: Sculpt): void {
  // prettier-ignore
  for (const x of [-0.28, 0, 0.28]) spot.moved([x, 0, 0]).lathe(6, [[0.06, 0], [0.11, 0.14], [0.03, 0.2]], STEEL);
}

export function lantern(spot: Sculpt, width = 0.9, depth = 0.55): void {
  spot.box([0, 0, 0], [width, 0.07, depth], '#c4c2b8');
  for (const pane of across(width - 0.08, 0.42)) {
    const glass = [
      rectangle([pane.middle, 0.07, 0], pane.length - 0.05, depth - 0.1),
      rectangle([pane.middle, 0.19, 0], pane.length - 0.05, 0.02),
    ];
    spot.prism(glass, fadeUp('#6c93a6', [0.07, 0.45], [0.19, 1.2]));
  }
}

/** Fittings keep to the front and back edges, leaving the middle clear for a base. */
export function roofFittings({ width, depth, chance }: Site, deck: Sculpt): void {
  if (Math.min(width, depth) < 2.2) return;
  for (const side of [-1, 1]) {
    for (const bay of across(width - 0.6, 1.4).filter(() => chance.happens(0.65))) {
      chance.pick([fans, hatch, cowls, lantern])(deck.moved([bay.middle, 0, side * (depth / 2 - 0.75)]));
    }
  }
}
