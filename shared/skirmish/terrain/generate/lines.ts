import { range } from '../../../engine/collections';
import { ahead, angleBetween, bearing, distance, radians, type Point } from '../../../geometry/measure';
import type { Laid, Site } from './site';
import type { Whim } from './whim';

export type Leg = [from: Point, to: Point];

export const legsOf = (line: Point[]): Leg[] =>
  line.slice(1).flatMap((to, index): Leg[] => {
    const from = line[index] ?? to;
    return distance(from, to) > 0.1 ? [[from, to]] : [];
  });

/** Inches between the corners of a bend. */
const STRIDE = 4.5;

/**
 * A line along one axis that eases over to its end, swaying on the way. Its first and last legs run true, so it meets
 * an edge or another road squarely.
 */
export function winding(from: Point, to: Point, along: keyof Point, sway: number, whim: Whim): Point[] {
  const aside = along === 'x' ? 'z' : 'x';
  const length = Math.abs(to[along] - from[along]);
  if (sway === 0 && from[aside] === to[aside]) return [from, to];
  const legs = Math.max(3, Math.min(20, Math.round(length / STRIDE)));
  const [bends, side] = [Math.max(1, Math.round(length / whim.between(20, 30))), whim.sign()];
  return range(legs + 1).map((corner) => {
    const share = Math.min(1, Math.max(0, (corner - 1) / (legs - 2)));
    const eased = share * share * (3 - 2 * share);
    const swing = side * sway * Math.sin(share * bends * Math.PI) * Math.sin(share * Math.PI);
    return {
      ...from,
      [along]: from[along] + ((to[along] - from[along]) * corner) / legs,
      [aside]: from[aside] + (to[aside] - from[aside]) * eased + swing,
    };
  });
}

/** A strip for each leg, each long enough to close the outside of its bends. */
export function stripsAlong(site: Site, line: Point[], piece: string, breadth: number, name?: string): Laid[] {
  const legs = legsOf(line);
  return legs.map(([from, to], index) => {
    const heading = bearing(from, to);
    const overrun = (other: Leg | undefined) =>
      other ? (breadth / 2) * Math.tan(radians(Math.min(90, angleBetween(heading, bearing(...other)))) / 2) : 0;
    const [before, after] = [overrun(legs[index - 1]), overrun(legs[index + 1])];
    const length = distance(from, to) + before + after;
    return site.draft(
      { piece, size: [length, 0.05, breadth], ...(name && { name }) },
      { at: ahead(from, heading, length / 2 - before), rotation: heading - 90 },
    );
  });
}

/** Where two legs cross, if they do. */
export function crossingOf([a, b]: Leg, [c, d]: Leg): Point | undefined {
  const skew = (b.x - a.x) * (d.z - c.z) - (b.z - a.z) * (d.x - c.x);
  const first = ((c.x - a.x) * (d.z - c.z) - (c.z - a.z) * (d.x - c.x)) / skew;
  const second = ((c.x - a.x) * (b.z - a.z) - (c.z - a.z) * (b.x - a.x)) / skew;
  const meet = first >= 0 && first <= 1 && second >= 0 && second <= 1;
  return meet ? { x: a.x + (b.x - a.x) * first, z: a.z + (b.z - a.z) * first } : undefined;
}
