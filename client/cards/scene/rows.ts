import { sum } from '#shared/engine/collections';
import type { Pose } from './spread';

const GAP = 0.1;
/** A crowded row shrinks its cards this far before they overlap. */
const SMALLEST = 0.74;

/** Up to this share of the narrowest, each thing loses the same width to its neighbour. Then all are squeezed. */
const EVEN_OVERLAP = 0.6;

/** The left edge of each of a row of things, and the share of their size at which they are laid. */
export function row(widths: number[], left: number, room: number, align: 'left' | 'centre') {
  const wanted = sum(widths) + GAP * (widths.length - 1);
  const scale = widths.length > 1 ? Math.max(SMALLEST, Math.min(1, room / wanted)) : 1;
  const [first = 0, ...others] = widths.map((width) => width * scale);
  const excess = Math.max(0, wanted * scale - room);
  const overlap = Math.min(excess / others.length, Math.min(first, ...others) * EVEN_OVERLAP);
  const steps = others.map((width) => width + GAP * scale - overlap);
  const squeeze = others.length > 0 ? Math.min(1, (room - first) / sum(steps)) : 1;
  const start = left + first + (align === 'centre' ? (room - first - sum(steps) * squeeze) / 2 : 0);
  return { scale, lefts: widths.map((width, place) => start + sum(steps.slice(0, place)) * squeeze - width * scale) };
}

interface Fanning {
  /** The middle of the middle card, in pixels. */
  x: number;
  z: number;
  size: number;
  /** The most that it may take up across. */
  room: number;
  /** Positive if the outer cards droop, and negative if they rise. */
  bend: number;
}

/** Cards held before the eye, from left to right. */
export function fan(count: number, { x, z, size, room, bend }: Fanning): Pose[] {
  const step = Math.min(size * (bend === 0 ? 1.06 : 0.97), (room - size * 1.25) / Math.max(1, count - 1));
  const radius = Math.max(size * 16, room * 3.4);
  return Array.from({ length: count }, (_, place) => {
    const aside = (place - (count - 1) / 2) * step;
    return { held: true, x: x + aside, z: z + (bend * aside ** 2) / (2 * radius), size, turn: (bend * aside) / radius };
  });
}
