import { sum } from '#shared/engine/collections';

/** A rectangle of the screen about its middle, in pixels. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Something not to cover. `weight` is what each covered pixel costs. */
export interface Obstacle extends Box {
  weight: number;
}

/** A place for a label. `cost` is the share of the label that would have to be in the way to make it worth going to. */
export interface Place {
  x: number;
  y: number;
  cost: number;
}

const shared = (a: number, aLength: number, b: number, bLength: number) =>
  Math.max(0, Math.min(aLength, bLength, (aLength + bLength) / 2 - Math.abs(a - b)));

const covered = (box: Box, { x, y, width, height, weight }: Obstacle) =>
  shared(box.x, box.width, x, width) * shared(box.y, box.height, y, height) * weight;

/** The place at which a label buries least. The places are given cheapest first. */
export function clearest(
  places: [Place, ...Place[]],
  { width, height }: Pick<Box, 'width' | 'height'>,
  obstacles: Obstacle[],
): Box {
  let [best, least] = [places[0], Infinity];
  for (const place of places) {
    if (place.cost >= least) break;
    const box = { x: place.x, y: place.y, width, height };
    const cost = place.cost + sum(obstacles.map((obstacle) => covered(box, obstacle))) / (width * height || 1);
    if (cost < least) [best, least] = [place, cost];
  }
  return { x: best.x, y: best.y, width, height };
}
