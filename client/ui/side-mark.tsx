import type { Seat } from '#shared/engine/game';

const SHAPES = ['M6 0l6 6-6 6-6-6z', 'M6 .5a5.5 5.5 0 100 11 5.5 5.5 0 000-11z'];

/** A side's colour, in a shape of its own for those who cannot tell the colours apart. */
export function SideMark({ seat }: { seat: Seat | null }) {
  if (seat === null) return null;
  return (
    <svg className="side-mark" data-side={seat} width={10} height={10} viewBox="0 0 12 12" aria-hidden>
      <path d={SHAPES[seat]} fill="currentColor" />
    </svg>
  );
}
