import { range } from '#shared/engine/collections';
import { ahead, type Point, type Point3, type Rectangle } from '#shared/geometry/measure';

export interface Stroke {
  points: Point3[];
  colour: string;
  dashed?: boolean;
}

/** Drawn as a fan from its first corner. */
export interface Fill {
  corners: Point3[];
  colour: string;
  opacity: number;
}

export interface Tag {
  at: Point3;
  text: string;
  colour: string;
}

/** An overlay as plain data. However much is in it, it takes three draw calls. */
export interface Drawing {
  strokes?: Stroke[];
  fills?: Fill[];
  tags?: Tag[];
}

export function together(drawings: (Drawing | false | null | undefined)[]): Drawing {
  const real = drawings.filter((drawing) => !!drawing);
  return {
    strokes: real.flatMap(({ strokes = [] }) => strokes),
    fills: real.flatMap(({ fills = [] }) => fills),
    tags: real.flatMap(({ tags = [] }) => tags),
  };
}

export const atHeight = ({ x, z }: Point, y = 0): Point3 => ({ x, y, z });

export const outFrom = (centre: Point3, heading: number, inches: number): Point3 =>
  atHeight(ahead(centre, heading, inches), centre.y);

export const between = (a: Point3, b: Point3, share = 0.5): Point3 => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
  z: a.z + (b.z - a.z) * share,
});

/** Fine enough that the chords stray from the true circle by less than a hundredth of an inch. */
export function arc(centre: Point3, radius: number, from = 0, to = 360): Point3[] {
  const steps = Math.ceil(((to - from) / 360) * 24 * Math.sqrt(Math.max(4, radius)));
  return range(steps + 1).map((step) => outFrom(centre, from + ((to - from) * step) / steps, radius));
}

/** A dashed circle, with its words at a heading from the centre. */
export function circle(
  centre: Point3,
  radius: number,
  colour: string,
  text: string | null = null,
  heading = 0,
): Drawing {
  return {
    strokes: [{ points: arc(centre, radius), colour, dashed: true }],
    tags: text ? [{ at: outFrom(centre, heading, radius), text, colour }] : [],
  };
}

export const cornersOf = ({ from, to }: Rectangle): Point3[] =>
  [from, { x: to.x, z: from.z }, to, { x: from.x, z: to.z }, from].map((corner) => atHeight(corner));
