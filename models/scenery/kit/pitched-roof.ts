import type { ColorRepresentation as Colour } from 'three';
import { SHAPES } from '#shared/geometry/solid';
import { blend, fadeAcross, fadeUp, shade, type Paint, type Vec } from '../paint';
import { across, divide } from '../plan';
import { glazing, GLOOM } from './openings';
import type { Site } from './site';
import { LAYER, wallsOf, weathered, type Wall } from './walls';

const OVERHANG = 0.12;
const MOSS = '#5f6444';
const RUST = '#7d4a2c';

export const eavesOf = ({ height }: Site): number => height * (SHAPES.gable.rings[1]?.[0] ?? 1);

/** One side of a roof, laid out as a wall is: x along the ridge, and y from the eaves up to `rise`. */
export interface Pitch extends Wall {
  rise: number;
}

/** Closes both gables in the walls' colour, and gives the two pitches to be covered. */
export function raiseRoof(site: Site, walls: Colour, trim: Colour): Pitch[] {
  const { sculpt, width, height, depth, chance } = site;
  const eaves = eavesOf(site);
  for (const end of wallsOf(site).filter(({ side }) => side === 'end')) {
    // prettier-ignore
    end.sculpt.face([[-depth / 2, eaves, 0], [depth / 2, eaves, 0], [0, height, 0]], weathered(walls, chance));
    const light = Math.min(0.34, (height - eaves) / 3, depth / 6);
    glazing(end, [0, eaves + light * 0.6, light, light], trim);
  }
  const lean = (Math.atan2(depth / 2, height - eaves) * 180) / Math.PI;
  const rise = Math.hypot(depth / 2, height - eaves) + OVERHANG;
  const length = width + 2 * OVERHANG;
  return [0, 180].map((turn) => {
    const slope = sculpt.moved([0, height, 0], turn).tilted(-lean, 0).moved([0, -rise, LAYER]);
    slope.box([0, 0, -0.05], [length, rise, 0.08], trim);
    slope.panel([0, -0.03, LAYER, length, 0.06], shade(trim, 0.5));
    return { sculpt: slope, length, rise, side: turn ? 'back' : 'front', chance };
  });
}

function ridge({ sculpt, length, rise }: Pitch, colour: Colour): void {
  sculpt.panel([0, rise - 0.1, 2 * LAYER, length, 0.125], colour);
}

export function tiles(pitch: Pitch, colour: Colour): void {
  const { sculpt, length, rise, chance } = pitch;
  for (const course of divide(0, rise, 0.24)) {
    for (const tile of across(length, course.index % 2 ? 0.42 : 0.37)) {
      const moss = chance.blotch(tile.middle, course.middle) - 0.55;
      const fired = shade(blend(colour, MOSS, moss), chance.between(0.85, 1.15));
      const paint = fadeUp(fired, [course.from, 1.15], [course.to, 0.62]);
      sculpt.panel([tile.middle, course.from, 0, tile.length, course.length], paint);
    }
  }
  ridge(pitch, shade(colour, 1.3));
}

export function sheeting(pitch: Pitch, colour: Colour): void {
  const { sculpt, length, rise, chance } = pitch;
  for (const row of divide(0, rise, 1)) {
    for (const rib of across(length, 0.26)) {
      const rust = (chance.mottle(rib.middle * 0.7, row.index * 3) - 0.5) * 2;
      const paint = fadeAcross(blend(colour, RUST, rust), [rib.from, 1.15], [rib.to, 0.68]);
      sculpt.panel([rib.middle, row.from, 0, rib.length, row.length], paint);
    }
  }
  ridge(pitch, shade(colour, 0.6));
}

export function skylights(pitch: Pitch, spacing: number, width: number, trim: Colour): void {
  for (const bay of across(pitch.length * 0.85, spacing)) {
    glazing(pitch, [bay.middle, pitch.rise * 0.35, Math.min(width, bay.length / 2), pitch.rise * 0.26], trim, 0.3);
  }
}

/** It rises from behind the ridge, and barely clears it, as it hides nothing by the rules. */
export function chimney(site: Site, x: number): void {
  const { sculpt, height, depth } = site;
  const eaves = eavesOf(site);
  const girth = Math.min(0.36, depth / 6);
  const top: Vec = [x, height + 0.18, -depth * 0.12];
  const brick: Paint = fadeUp('#96573f', [eaves, 0.6], [height, 1]);
  sculpt.box([x, eaves, top[2]], [girth, top[1] - eaves, girth], brick);
  sculpt.box(top, [girth * 1.25, 0.06, girth * 1.25], '#aaa294');
  sculpt.box(top, [girth * 0.55, 0.13, girth * 0.55], '#a5643f', GLOOM);
}
