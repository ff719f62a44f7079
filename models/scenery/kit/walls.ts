import { MathUtils, type ColorRepresentation as Colour } from 'three';
import type { Chance } from '../chance';
import { fadeAcross, fadeUp, shade, type Paint } from '../paint';
import { across, divide } from '../plan';
import { rectangle, type Panel, type Sculpt } from '../sculpt';
import type { Site } from './site';

/** The step between flat details laid over each other: enough for the depth buffer from across the room. */
export const LAYER = 0.016;

/** One side of a building. In its frame x runs along it from its middle, and +z is outdoors. */
export interface Wall {
  sculpt: Sculpt;
  length: number;
  side: 'front' | 'end' | 'back';
  chance: Chance;
}

export type Footprint = Pick<Site, 'sculpt' | 'width' | 'depth' | 'chance'>;

export const wallsOf = ({ sculpt, width, depth, chance }: Footprint): Wall[] => [
  { sculpt: sculpt.moved([0, 0, depth / 2]), length: width, side: 'front', chance },
  { sculpt: sculpt.moved([width / 2, 0, 0], 90), length: depth, side: 'end', chance },
  { sculpt: sculpt.moved([0, 0, -depth / 2], 180), length: width, side: 'back', chance },
  { sculpt: sculpt.moved([-width / 2, 0, 0], 270), length: depth, side: 'end', chance },
];

/** Streaked by rain, and grimy towards the ground. */
export const weathered =
  (colour: Colour, chance: Chance): Paint =>
  ([x, y, z]) =>
    shade(colour, (0.78 + 0.36 * chance.blotch((x + z) * 1.3, y * 0.5)) * MathUtils.clamp(0.68 + y * 0.3, 0, 1));

export function plaster({ sculpt, length, chance }: Wall, height: number, colour: Colour): void {
  for (const row of divide(0, height, 1.2)) {
    for (const bay of across(length, 1)) {
      sculpt.panel([bay.middle, row.from, 0, bay.length, row.length], weathered(colour, chance));
    }
  }
}

/** Cast panels or blocks of stone, each of its own tone, over dark joints. */
export function masonry({ sculpt, length, chance }: Wall, height: number, colour: Colour, pitch = 0.9): void {
  const joint = Math.min(0.03, height / 10, length / 10);
  sculpt.panel([0, 0, 0, length, height], shade(colour, 0.45));
  for (const row of divide(0, height, pitch)) {
    for (const bay of across(length, pitch * 1.7)) {
      const paint = weathered(shade(colour, chance.between(0.88, 1.1)), chance);
      sculpt.panel([bay.middle, row.from, LAYER / 2, bay.length - joint, row.length - joint], paint);
    }
  }
}

/** Upright planks or corrugated sheet. The ribs are shading only. */
export function ribbing({ sculpt, chance }: Wall, [x, y, z, width, height]: Panel, colour: Colour, pitch = 0.22): void {
  for (const rib of divide(x - width / 2, x + width / 2, pitch)) {
    const paint = fadeAcross(shade(colour, chance.between(0.92, 1.08)), [rib.from, 1.12], [rib.to, 0.66]);
    sculpt.panel([rib.middle, y, z, rib.length, height], paint);
  }
}

/** A plinth, string course or cornice, all the way round. */
export function band({ sculpt, width, depth }: Footprint, y: number, height: number, colour: Colour, proud = 0.05) {
  const level = (at: number, out: number) => rectangle([0, at, 0], width + 2 * out, depth + 2 * out);
  const rings = [level(y, proud), level(y + height, proud), level(y + height, 0)];
  sculpt.loft(rings, fadeUp(colour, [y, 0.75], [y + height, 1]));
}
