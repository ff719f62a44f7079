import { IcosahedronGeometry, type ColorRepresentation as Colour } from 'three';
import { range } from '#shared/engine/collections';
import type { Chance } from '../chance';
import { fadeUp, shade, type Paint, type Vec } from '../paint';
import type { Sculpt, Smoothing } from '../sculpt';

const ball = new IcosahedronGeometry().getAttribute('position');
const FACES = range(ball.count / 3).map((face) =>
  range(3).map((corner): Vec => {
    const index = face * 3 + corner;
    return [ball.getX(index), ball.getY(index), ball.getZ(index)];
  }),
);

/** A dented ball of twenty faces. */
export function lump(sculpt: Sculpt, chance: Chance, middle: Vec, radii: Vec, paint: Paint, smoothing?: Smoothing) {
  const [turn, dents] = [chance.between(0, Math.PI), chance.between(0, 99)];
  const [sin, cos] = [Math.sin(turn), Math.cos(turn)];
  const place = ([x, y, z]: Vec): Vec => {
    const swell = 0.75 + 0.5 * chance.blotch(dents + x * 5 + y * 3, z * 5 - y * 7);
    return [
      middle[0] + (x * cos + z * sin) * radii[0] * swell,
      middle[1] + y * radii[1] * swell,
      middle[2] + (z * cos - x * sin) * radii[2] * swell,
    ];
  };
  for (const face of FACES) sculpt.face(face.map(place), paint, smoothing);
}

/** Half sunk in the ground at `middle`, and dry-brushed lighter on top. */
export function boulder(
  sculpt: Sculpt,
  chance: Chance,
  middle: Vec,
  radius: number,
  colour: Colour,
  squat = 0.6,
): void {
  const rise = radius * squat;
  const paint = fadeUp(shade(colour, chance.between(0.8, 1.15)), [middle[1] - rise / 2, 0.5], [middle[1] + rise, 1.2]);
  lump(sculpt, chance, middle, [radius * chance.between(0.9, 1.3), rise, radius], paint);
}

export function bush(sculpt: Sculpt, chance: Chance, [x, y, z]: Vec, colour: Colour): void {
  for (const radius of [0.24, 0.18, 0.14]) {
    const middle: Vec = [x + chance.within(0.22), y + 0.04, z + chance.within(0.22)];
    const paint = fadeUp(shade(colour, chance.between(0.8, 1.2)), [y - radius, 0.4], [y + radius, 1.2]);
    lump(sculpt, chance, middle, [radius, radius, radius], paint, (at) => [at[0] - x, 0.3, at[2] - z]);
  }
}

/** A clump of blades. Each is two faces back to back, lit like the ground so that neither side goes black. */
export function tuft(sculpt: Sculpt, chance: Chance, foot: Vec, height: number, colour: Colour): void {
  const paint = fadeUp(shade(colour, chance.between(0.8, 1.2)), [0, 0.55], [height, 1.5]);
  for (const blade of range(4)) {
    const stem = sculpt.moved(foot, blade * 90 + chance.within(40));
    // prettier-ignore
    const corners: Vec[] = [[-height * 0.1, 0, 0], [height * 0.2, 0, 0], [height * 0.35, height * chance.between(0.7, 1), height * 0.15]];
    for (const side of [corners, corners.toReversed()]) stem.face(side, paint, () => [0, 1, 0]);
  }
}
