import type { Chance } from '#models/scenery/chance';
import { range } from '#shared/engine/collections';
import { faded } from '../../colours';
import { aside, blend, box, fill, outwards, oval, type Pen, placed, type Point, polar, polygon } from '../../pen';
import { PICTURE } from '../art';

export const everywhere = (): Path2D => box(0, 0, PICTURE.width, PICTURE.height);

export const shining = (pen: Pen, draw: () => void): void =>
  aside(pen, () => {
    pen.globalCompositeOperation = 'screen';
    draw();
  });

/** A soft patch, which may be flattened into a streak. */
export const puff = (pen: Pen, at: Point, radius: number, colour: string, opacity: number, flat = 1): void =>
  placed(pen, at, 1, 0, () => {
    pen.scale(1, flat);
    const fading = [1, 0.55, 0.18, 0].map((share) => faded(colour, opacity * share));
    fill(pen, oval(0, 0, radius), outwards(pen, [0, 0], radius, ...fading));
  });

export const flare = (pen: Pen, at: Point, radius: number, colour: string): void =>
  shining(pen, () => {
    puff(pen, at, radius, colour, 0.8);
    puff(pen, at, radius * 1.8, colour, 0.9, 0.03);
    puff(pen, at, radius * 0.3, '#ffffff', 1);
  });

export function rays(pen: Pen, chance: Chance, from: Point, colour: string, count: number, opacity: number): void {
  const path = new Path2D();
  for (const ray of range(count)) {
    const [angle, width] = [((ray + chance.within(0.4)) * 360) / count, chance.between(20, 130) / count];
    path.addPath(polygon([from, polar(from, 520, angle - width), polar(from, 520, angle + width)]));
  }
  fill(pen, path, outwards(pen, from, 400, faded(colour, opacity), faded(colour, 0)));
}

export const beam = (pen: Pen, from: Point, degrees: number, length: number, width: number, colour: string): void =>
  placed(pen, from, 1, degrees, () => {
    for (const [wide, ink] of [
      [3.5, faded(colour, 0.2)],
      [1.8, faded(colour, 0.7)],
      [0.7, '#ffffffff'],
    ] as const)
      fill(
        pen,
        oval(0, 0, length / 2, width * wide),
        blend(pen, [-length / 2, 0], [length / 2, 0], faded(colour, 0), ink, ink),
      );
  });

export function sparks(pen: Pen, chance: Chance, colour: string, count: number): void {
  const drift = chance.between(-60, -20);
  for (const _ of range(count)) {
    const at: Point = [chance.between(0, 500), 400 - chance.between(0, 1) ** 2 * 330];
    const ink = faded(colour, chance.between(0.4, 1));
    placed(pen, at, chance.between(0.5, 1.4), drift + chance.within(15), () => fill(pen, oval(0, 0, 4, 0.9), ink));
  }
}

export function fireball(pen: Pen, chance: Chance, centre: Point, radius: number): void {
  shining(pen, () => puff(pen, centre, radius * 2.4, '#ff7a2a', 0.8));
  const layers = [
    ['#40201e', '#a83a1c'],
    ['#c8421a', '#ff9a30'],
    ['#ff9a30', '#ffe28a'],
    ['#ffe9a0', '#ffffff'],
  ] as const;
  layers.forEach(([rim, heart], layer) => {
    const reach = radius * (1 - layer * 0.24);
    const path = oval(...centre, reach * 0.7);
    for (const lump of range(13))
      path.addPath(
        oval(...polar(centre, reach * chance.between(0.55, 0.8), lump * 27.7), reach * chance.between(0.18, 0.34)),
      );
    fill(pen, path, outwards(pen, centre, reach * 1.1, heart, heart, rim));
  });
}
