import { MathUtils, Triangle, Vector3 } from 'three';
import type { Stance, UnitModel } from '#shared/formats/model';
import type { Body } from '#shared/geometry/silhouette';
import { extentOf, type Sculpture } from './sculpture';

export type Build = Omit<Body, 'pose'>;

export const MILLIMETRES_PER_INCH = 25.4;
/** An 18 m suit stands 5 inches tall. */
const INCHES_PER_METRE = 5 / 18;
/** Of the longest side of a piece, in inches. */
const USUAL_LENGTH = 6;
export const LENGTHS = [0.5, 48] as const;
export const HEIGHTS = [0.1, 3] as const;

/** The flat area that would touch the floor with this axis up, as a share of the ground that it would cover. */
function footing({ geometry, bounds }: Sculpture, axis: 'y' | 'z'): number {
  const [{ index }, position, size] = [geometry, geometry.getAttribute('position'), bounds.getSize(new Vector3())];
  const [face, floor] = [new Triangle(), bounds.min[axis] + size[axis] * 0.005];
  let area = 0;
  for (let first = 0; index && first < index.count; first += 3) {
    face.setFromAttributeAndIndices(position, index.getX(first), index.getX(first + 1), index.getX(first + 2));
    if (Math.max(face.a[axis], face.b[axis], face.c[axis]) <= floor) area += face.getArea();
  }
  return area && area / (size.x * size[axis === 'y' ? 'z' : 'y']);
}

/** glTF is Y-up by its standard. STL is mostly Z-up and OBJ mostly Y-up, so there the shape can outvote the custom. */
function guessUp(sculpture: Sculpture, name: string, build: Build | null): Stance['up'] {
  if (/\.(glb|gltf)$/i.test(name)) return '+y';
  const { bounds } = sculpture;
  const size = bounds.getSize(new Vector3());
  const votesFor = (axis: 'y' | 'z', other: 'y' | 'z') =>
    1.5 * Number(/\.stl$/i.test(name) === (axis === 'z')) +
    2 * Number(footing(sculpture, axis) > 0.02) +
    Number(Math.abs(bounds.min[axis]) < size[axis] * 0.01) +
    (size[axis] > size[other] * 1.4 && build ? { suit: 2, hull: -2, wings: -2, bulk: 0, cluster: 0 }[build.shape] : 0);
  return votesFor('z', 'y') > votesFor('y', 'z') ? '+z' : '+y';
}

/** `name` is that of the uploaded file. Terrain has no build. A hull is longer than it is wide. */
export function guessStance(sculpture: Sculpture, name: string, build: Build | null): Stance {
  const up = guessUp(sculpture, name, build);
  const { x, z } = extentOf(sculpture, { up, turn: 0 });
  return { up, turn: build?.shape === 'hull' && x > z * 1.2 ? 270 : 0 };
}

/** The height at which a miniature just spans its base. */
export function heightToSpan(sculpture: Sculpture, stance: Stance, { radius, height }: Build): number {
  const { x, y, z } = extentOf(sculpture, stance);
  return MathUtils.clamp((radius * 2 * y) / Math.max(x, z) / height, ...HEIGHTS);
}

/** As tall as its silhouette, unless it would then hang far over its base. */
export const guessHeight = (sculpture: Sculpture, stance: Stance, build: Build): UnitModel['height'] =>
  Math.min(1, heightToSpan(sculpture, stance, build) * 1.2);

const longestOf = ({ bounds }: Sculpture): number => Math.max(...bounds.getSize(new Vector3()));

/** Its longest side on the table, if the file is in millimetres for printing, or in metres of the real thing. */
export const lengthsOf = (sculpture: Sculpture) => ({
  printed: longestOf(sculpture) / MILLIMETRES_PER_INCH,
  toScale: longestOf(sculpture) * INCHES_PER_METRE,
});

/** By the first reading of the file's units that gives a likely piece of terrain. */
export function guessLength(sculpture: Sculpture, name: string): number {
  const { printed, toScale } = lengthsOf(sculpture);
  const printedInMetres = printed * 1000;
  const readings = /\.stl$/i.test(name) ? [printed] : [toScale, printedInMetres];
  return readings.find((length) => length >= 1.5 && length <= 24) ?? USUAL_LENGTH;
}
