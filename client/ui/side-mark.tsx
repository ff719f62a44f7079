import type { Seat } from '#shared/engine/game';

/** By seat, in a box of 12: a diamond, a disc, a triangle, a square, a star and a cross. */
export const SIDE_SHAPES = [
  'M6 0l6 6-6 6-6-6z',
  'M6 .5a5.5 5.5 0 100 11 5.5 5.5 0 000-11z',
  'M6 .5l6 11H0z',
  'M1 1h10v10H1z',
  'M6 0l1.7 4.1 4.3.4-3.3 2.9 1 4.4L6 9.5l-3.7 2.3 1-4.4L0 4.5l4.3-.4z',
  'M4 0h4v4h4v4H8v4H4V8H0V4h4z',
];

/** A side's colour, in a shape of its own for those who cannot tell the colours apart. */
export function SideMark({ seat }: { seat: Seat | null }) {
  if (seat === null) return null;
  return (
    <svg className="side-mark" data-side={seat} width={10} height={10} viewBox="0 0 12 12" aria-hidden>
      <path d={SIDE_SHAPES[seat]} fill="currentColor" />
    </svg>
  );
}
