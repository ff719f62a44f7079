import type { ColorRepresentation as Colour } from 'three';
import { fadeUp, shade, type Vec } from '../paint';
import { across, divide, type Span } from '../plan';
import type { Panel, Sculpt } from '../sculpt';
import { LAYER, type Wall } from './walls';

export const STOREY = 0.9;
export const GLOOM = '#15171a';
const GLASS = ['#3d5566', '#334655', '#4f6b7c', '#26323c', '#66828f'] as const;
const LAMPS = ['#ffc46e', '#ffd9a0', '#d99a4e', '#9c7038', '#b8d8f0'] as const;
const FRAME = 0.045;

/** Where an opening is on its wall: the middle of its sill, then its width and height. */
export type Opening = readonly [x: number, y: number, width: number, height: number];

const laid = ([x, y, width, height]: Opening, layer: number, border = 0): Panel => [
  x,
  y - border,
  layer * LAYER,
  width + 2 * border,
  height + 2 * border,
];

/** The frame in which to glaze one room, which may have its lights on. */
export const lampIn = ({ sculpt, chance }: Wall): Sculpt =>
  chance.happens(0.42) ? sculpt.lit(chance.pick(LAMPS)) : sculpt;

/** Glass darkens towards the lintel, which is what makes a flat window look set in. */
export function glazing(wall: Wall, opening: Opening, trim: Colour, paneWidth = 0.2): void {
  const { sculpt, chance } = wall;
  const room = lampIn(wall);
  const [x, y, width, height] = opening;
  sculpt.panel(laid(opening, 2, FRAME), trim);
  for (const pane of divide(x - width / 2, x + width / 2, paneWidth)) {
    const glass = fadeUp(chance.pick(GLASS), [y, 1.25], [y + height, 0.3]);
    room.panel(laid([pane.middle, y, pane.length * 0.88, height], 3), glass);
  }
}

/** The people have left, and some boarded up their windows first. */
export function homeWindow(wall: Wall, opening: Opening, trim: Colour, paneWidth?: number): void {
  glazing(wall, opening, trim, paneWidth);
  if (!wall.chance.happens(0.12)) return;
  const [x, y, width, height] = opening;
  for (const plank of divide(y, y + height, height / 3)) {
    const nailed = wall.sculpt.moved([x, plank.from, 0]).tilted(0, wall.chance.within(7));
    nailed.panel(laid([0, 0, width * 1.25, plank.length * 0.75], 4 + plank.index / 2), '#8a6f4c');
  }
}

export function shutters({ sculpt }: Wall, [x, y, width, height]: Opening, colour: Colour): void {
  sculpt.panel(laid([x, y, width * 2.05, height], 1), colour);
}

export function ledge({ sculpt }: Wall, [x, y, width, height]: Opening, reach: number, colour: Colour): void {
  const foot: Vec = [x, y, reach / 2];
  sculpt.box(foot, [width, height, reach], shade(colour, 0.85), colour);
}

export function door(wall: Wall, opening: Opening, colour: Colour, trim: Colour): void {
  const [x, y, width, height] = opening;
  wall.sculpt.panel([x, y, 4 * LAYER, width + 3 * FRAME, height + FRAME], trim);
  wall.sculpt.panel(laid(opening, 5), fadeUp(colour, [y, 1], [y + height, 0.55]));
  ledge(wall, [x, y + height + FRAME, width + 0.24, 0.05], 0.18, trim);
}

/** A way in for lorries, rolled part of the way up. */
export function rollerDoor({ sculpt, chance }: Wall, opening: Opening, colour: Colour): void {
  const [x, y, width, height] = opening;
  sculpt.panel([x, y, 4 * LAYER, width + 0.2, height + 0.1], '#c9a63a');
  sculpt.panel(laid(opening, 5), GLOOM);
  for (const slat of divide(y + height * chance.pick([0, 0, 0.35]), y + height, 0.18)) {
    const paint = fadeUp(colour, [slat.from, 1.1], [slat.to, 0.65]);
    sculpt.panel(laid([x, slat.from, width, slat.length], 6), paint);
  }
}

export interface Room {
  bay: Span;
  storey: Span;
  /** Where its window goes. */
  opening: Opening;
  /** The middle of the ground floor, at the front. */
  isEntrance: boolean;
}

/** Lays a wall out in bays and storeys. `glazed` is the share of a bay that its window takes. */
export function roomsOf(wall: Wall, height: number, bayWidth: number, glazed: number): Room[] {
  const bays = across(wall.length * 0.92, bayWidth);
  return divide(0, height, STOREY).flatMap((storey) =>
    bays.map((bay) => ({
      bay,
      storey,
      opening: [bay.middle, storey.from + storey.length * 0.3, bay.length * glazed, storey.length * 0.48],
      isEntrance: wall.side === 'front' && storey.index === 0 && bay.index === Math.floor(bays.length / 2),
    })),
  );
}

export const doorwayOf = ({ bay, storey }: Room): Opening => [bay.middle, 0, bay.length * 0.46, storey.length * 0.74];
