import { sum } from '#shared/engine/collections';
import type { Pose } from './spread';

const GAP = 0.1;
/** A crowded row shrinks its cards this far before they overlap. */
const SMALLEST = 0.82;

/** The left edge of each of a row of things, and the share of their size at which they are laid. */
export function row(widths: number[], left: number, room: number, align: 'left' | 'centre') {
  const wanted = sum(widths) + GAP * (widths.length - 1);
  const scale = widths.length > 1 ? Math.max(SMALLEST, Math.min(1, room / wanted)) : 1;
  const last = (widths.at(-1) ?? 0) * scale;
  const squeeze = widths.length > 1 ? Math.min(1, (room - last) / (wanted * scale - last)) : 1;
  const start = left + (align === 'centre' ? Math.max(0, room - wanted * scale) / 2 : 0);
  const lefts = widths.map((_, place) => start + (sum(widths.slice(0, place)) + GAP * place) * scale * squeeze);
  return { scale, lefts };
}

interface Fanning {
  /** The middle of the middle card, in pixels. */
  x: number;
  z: number;
  size: number;
  /** The most that it may take up across. */
  room: number;
  /** 1 if the outer cards droop, -1 if they rise, and 0 for a straight row. */
  bend: number;
}

/** Cards held before the eye, from left to right. */
export function fan(count: number, { x, z, size, room, bend }: Fanning): Pose[] {
  const step = Math.min(size * (bend === 0 ? 1.06 : 0.86), (room - size * 1.25) / Math.max(1, count - 1));
  const radius = Math.max(size * 16, room * 3.4);
  return Array.from({ length: count }, (_, place) => {
    const aside = (place - (count - 1) / 2) * step;
    return { held: true, x: x + aside, z: z + (bend * aside ** 2) / (2 * radius), size, turn: (bend * aside) / radius };
  });
}
