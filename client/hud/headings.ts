import { range } from '#shared/engine/collections';
import { angleBetween, snapFacing } from '#shared/geometry/measure';
import { degrees } from '#shared/skirmish/figures';

const STEP = 15;

/** A turn from a unit's facing, in words. */
export function turnInWords(turn: number): string {
  const angle = angleBetween(turn, 0);
  if (angle === 0 || angle === 180) return angle === 0 ? 'straight ahead' : 'straight back';
  return `${degrees(angle)} ${snapFacing(turn) < 180 ? 'left' : 'right'}`;
}

/** Headings to pick from, from left to right of a facing, with the present one among them. */
export function headingsAround(facing: number, present: number | null): [words: string, heading: number][] {
  const steps = range(360 / STEP).map((step) => snapFacing(facing + 180 - step * STEP));
  const headings = present === null || steps.includes(present) ? steps : [present, ...steps];
  return headings.map((heading) => [turnInWords(snapFacing(heading - facing)), heading]);
}
