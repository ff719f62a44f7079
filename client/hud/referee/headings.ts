import { range } from '#shared/engine/collections';
import { snapFacing } from '#shared/geometry/measure';
import { turnInWords } from '#shared/skirmish/figures';

const STEP = 15;

/** Headings to pick from, from left to right of a facing, with the present one among them. */
export function headingsAround(facing: number, present: number | null): [words: string, heading: number][] {
  const steps = range(360 / STEP).map((step) => snapFacing(facing + 180 - step * STEP));
  const headings = present === null || steps.includes(present) ? steps : [present, ...steps];
  return headings.map((heading) => [turnInWords(snapFacing(heading - facing)), heading]);
}
