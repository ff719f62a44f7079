import { CARD, type Pose } from './spread';
import { fan } from './rows';

export const FIELD_OF_VIEW = 22;
/** From straight down. Any more, and the far cards would be hard to read. */
export const TILT = (19 * Math.PI) / 180;
const RAIL = 0.3;

/** The canvas, in pixels. */
export interface Room {
  width: number;
  height: number;
}

/** Whether each hand is to be read, or only counted. */
export interface OpenHands {
  near: boolean;
  far: boolean;
}

export interface Framing {
  room: Room;
  open: OpenHands;
  /** The table is made as wide as the room allows. */
  width: number;
  distance: number;
  /** Where the camera looks, along z. */
  aim: number;
}

/** The far hand leaves room for the camera's buttons. */
const MARGINS = { near: 16, far: 220 };

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

/** The width of a hand's cards, and how many pixels of their height are on the screen. */
function bandOf({ height }: Room, open: OpenHands, side: keyof OpenHands) {
  if (!open[side]) return { size: clamp(height * 0.07, 36, 70), shown: clamp(height * 0.048, 26, 50) };
  const size = clamp(height * (open.far ? 0.105 : 0.172), 56, 200);
  return { size, shown: size * CARD.height * (side === 'far' ? 1.04 : open.far ? 0.95 : 0.7) };
}

/** Fits a table of that depth between the two hands. */
export function frame(room: Room, open: OpenHands, depth: number, [narrowest, widest]: [number, number]): Framing {
  const focalLength = room.height / 2 / Math.tan((FIELD_OF_VIEW * Math.PI) / 360);
  /** What is seen that many pixels below the middle lies this far from the aim, for each unit of distance. */
  const reach = (pixels: number) => pixels / (focalLength * Math.cos(TILT) + pixels * Math.sin(TILT));
  const near = reach(room.height / 2 - bandOf(room, open, 'near').shown - 12);
  const far = reach(bandOf(room, open, 'far').shown + 2 - room.height / 2);
  const across = (room.width / focalLength) * (1 - near * Math.sin(TILT));
  const distance = Math.max(depth / (near - far), (narrowest + RAIL) / across);
  const width = clamp(Math.floor((across * distance - RAIL * 1.5) * 4) / 4, narrowest, widest);
  return { room, open, width, distance, aim: (-distance * (near + far)) / 2 };
}

/** A fan that would show less of each card than this share is split in two, so that the names can be read. */
const LEAST_SHOWN = 0.55;
const TIER = { size: 0.82, step: 0.36 };

export function handPoses(count: number, { room, open }: Framing, side: keyof OpenHands): Pose[] {
  const { size, shown } = bandOf(room, open, side);
  const across = open[side] ? room.width - MARGINS[side] : Math.min(room.width / 2, size * (1.25 + count * 0.5));
  const tier = (cards: number, width: number, lower: number, bend: number) => {
    const inset = shown - lower - (width * CARD.height) / 2;
    const z = side === 'near' ? room.height - inset : inset;
    return fan(cards, { x: room.width / 2, z, size: width, room: across, bend });
  };
  if (side === 'far') return tier(count, size, 0, open.far ? 0 : -1);
  if (!open.near || size * (1.25 + (count - 1) * LEAST_SHOWN) <= across) return tier(count, size, 0, 1);
  const [behind, smaller] = [Math.ceil(count / 2), size * TIER.size];
  return [...tier(behind, smaller, 0, 0.5), ...tier(count - behind, smaller, smaller * TIER.step, 0.5)];
}

/** Cards held up for everyone to see. */
export const displayPoses = (count: number, { room }: Framing): Pose[] =>
  fan(count, {
    x: room.width / 2,
    z: room.height * 0.44,
    size: clamp(room.width / (count * 1.06 + 0.5), room.height * 0.16, room.height * 0.3),
    room: room.width,
    bend: 0,
  });
