import { sum } from '../../engine/collections';
import { type Refusal, refuse } from '../../engine/refusal';
import type { Point } from '../../geometry/measure';
import { type Block, bodyOfPiece } from '../../geometry/piece';
import type { Field } from '../terms';

/** Every table on a server waits while one is ruled on, and these two figures decide how long that takes. */
const [MOST_SOLIDS, MOST_LAYERS] = [4000, 16];

function areaOf({ outline: { edges } }: Block): number {
  const sweep = ([from, to]: [Point, Point]) => from.x * to.z - to.x * from.z;
  return Math.abs(sum(edges.map(sweep))) / 2;
}

export function whyTooCrowded({ width, depth, pieces }: Field): Refusal | undefined {
  const bodies = pieces.map(bodyOfPiece);
  const solids = sum(bodies.map((body) => body.solids.length));
  if (solids > MOST_SOLIDS) {
    return refuse(
      `The terrain has ${solids} trees, colliders and other solid parts; the limit is ${MOST_SOLIDS}. Remove some woods or models.`,
    );
  }
  const layers = sum(bodies.flatMap(({ blocks }) => blocks.map((block) => Math.min(1, areaOf(block) / width / depth))));
  if (layers <= MOST_LAYERS) return undefined;
  return refuse(
    `The terrain would cover the table ${Math.ceil(layers)} times over; the limit is ${MOST_LAYERS}. Remove or shrink some pieces.`,
  );
}
