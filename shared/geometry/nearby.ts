import { distance, type Point } from './measure';
import { clearance, type Outline } from './outline';

/** Inches along the side of a square, and from its middle to past its corner. */
const [SIDE, TO_CORNER] = [4, 2.9];
/** More than any table has. */
const SQUARES_ACROSS = 4096;

/** Gives, in their order, all the things that a circle touches, and a few more. Each square's are sought only once. */
export function nearby<T>(things: readonly T[], outlineOf: (thing: T) => Outline): (at: Point, radius: number) => T[] {
  const byRadius: Map<number, T[]>[] = [];

  function seek(middle: Point, reach: number): T[] {
    return things.filter((thing) => {
      const outline = outlineOf(thing);
      return distance(middle, outline.centre) < outline.radius + reach && clearance(outline, middle) < reach;
    });
  }

  return ({ x, z }, radius) => {
    const column = Math.round(x / SIDE);
    const row = Math.round(z / SIDE);
    const squares = (byRadius[Math.ceil(radius)] ??= new Map<number, T[]>());
    const square = row * SQUARES_ACROSS + column;
    let found = squares.get(square);
    if (!found) squares.set(square, (found = seek({ x: column * SIDE, z: row * SIDE }, Math.ceil(radius) + TO_CORNER)));
    return found;
  };
}
