import { Color, MathUtils, type ColorRepresentation } from 'three';

export type Vec = readonly [x: number, y: number, z: number];

/** One colour all over, or a colour for each corner, which is how shading is baked in. */
export type Paint = ColorRepresentation | ((at: Vec) => ColorRepresentation);

const parsed = new Map<string, Color>();

/** Linear rgb. The kit names a few dozen colours over and over, so each is parsed once; do not change the result. */
export function rgb(colour: ColorRepresentation): Color {
  if (typeof colour !== 'string') return colour instanceof Color ? colour : new Color(colour);
  const known = parsed.get(colour) ?? new Color(colour);
  parsed.set(colour, known);
  return known;
}

export const shade = (colour: ColorRepresentation, brightness: number): Color =>
  rgb(colour).clone().multiplyScalar(brightness);

export const blend = (from: ColorRepresentation, to: ColorRepresentation, share: number): Color =>
  rgb(from)
    .clone()
    .lerp(rgb(to), MathUtils.clamp(share, 0, 1));

type Stop = readonly [position: number, brightness: number];

const fade =
  (axis: 0 | 1) =>
  (colour: ColorRepresentation, [start, first]: Stop, [end, last]: Stop): Paint =>
  (at) =>
    shade(colour, MathUtils.lerp(first, last, MathUtils.clamp(MathUtils.inverseLerp(start, end, at[axis]), 0, 1)));

export const fadeAcross = fade(0);
export const fadeUp = fade(1);
