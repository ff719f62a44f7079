import { GRAIN } from '../../geometry/measure';
import { type Outline, overlaps } from '../../geometry/outline';
import { bodyOfPiece } from '../../geometry/piece';
import { firstContact } from '../../geometry/sweep';
import { SAME_LEVEL } from '../movement/levels';
import type { Piece } from '../terms';

const PROBE = GRAIN * 2;

const meet = (a: Outline, b: Outline): boolean =>
  overlaps(a, b.centre, PROBE) ||
  overlaps(b, a.centre, PROBE) ||
  a.edges.some(([from, to]) => firstContact({ from, to }, PROBE, b) !== null);

function holdsUp(lower: Piece, upper: Piece): boolean {
  const { foot, outline } = bodyOfPiece(upper);
  return (
    foot > 0 &&
    bodyOfPiece(lower).blocks.some(
      (block) => block.foot < foot && foot <= block.top + SAME_LEVEL && meet(block.outline, outline),
    )
  );
}

/** r.stacks: the pieces that come down with one that has fallen, as nothing else holds them up. */
export function restingOn(standing: Piece[], fallen: Piece): Piece[] {
  const [down, left] = [[fallen], new Set(standing)];
  for (const piece of standing.toSorted((a, b) => bodyOfPiece(a).foot - bodyOfPiece(b).foot)) {
    const holds = (lower: Piece) => holdsUp(lower, piece);
    if (!down.some(holds) || [...left].some(holds)) continue;
    down.push(piece);
    left.delete(piece);
  }
  return down.slice(1);
}
