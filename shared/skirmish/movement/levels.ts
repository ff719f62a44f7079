import { bestBy } from '../../engine/collections';
import { distance, type Point, within } from '../../geometry/measure';
import { clearance, supports } from '../../geometry/outline';
import { type Block, bodyOfPiece } from '../../geometry/piece';
import { heightOver } from '../../geometry/rays';
import type { Body } from '../../geometry/silhouette';
import type { Field, Piece } from '../terms';
import { type PieceBlock, piecesNear } from '../terrain/near';

/** Heights this close are one level. Rapier works in single precision, so those that it gives are rounded. */
export const SAME_LEVEL = 0.02;

export function isSolid(piece: Piece): boolean {
  const { role } = bodyOfPiece(piece);
  return role === 'platform' || role === 'obstacle';
}

function highest(pieces: Piece[], at: Point, counts: (piece: Piece) => boolean): number {
  let height = 0;
  for (const piece of pieces) {
    const { outline, solids } = bodyOfPiece(piece);
    if (!counts(piece) || distance(at, outline.centre) > outline.radius || clearance(outline, at) > 0) continue;
    for (const solid of solids) height = Math.max(height, heightOver(solid, at.x, at.z));
  }
  return Math.round(height * 100) / 100;
}

const isSlope = (piece: Piece) => bodyOfPiece(piece).role === 'slope';

export const groundHeight = (field: Field, at: Point): number => highest(piecesNear(field, at), at, isSlope);

/** The height of whichever of these pieces is under a point, roofs included. */
export const surfaceAmong = (pieces: Piece[], at: Point): number =>
  highest(pieces, at, (piece) => isSlope(piece) || isSolid(piece));

export const surfaceHeight = (field: Field, at: Point): number => surfaceAmong(piecesNear(field, at), at);

/** r.stacks: a unit of this height passes beneath the block, from this level or from the hill under it. */
export const isOverhead = (field: Field, { foot, outline }: Block, level: number, height: number): boolean =>
  within(level + height, foot) && within(groundHeight(field, outline.centre) + height, foot);

/** A raised wood or ruin is met only by a unit that is up there with it. */
export const standsAt = ({ foot }: Block, level: number): boolean => foot > 0 && Math.abs(foot - level) <= SAME_LEVEL;

export const bears = ({ piece, outline }: PieceBlock, at: Point, radius: number): boolean =>
  bodyOfPiece(piece).role === 'platform' && supports(outline, at, radius);

/**
 * r.stacks: the solid block that a base at a spot has to be on top of, whether or not it fits there.
 * A unit keeps to its own level where that bears it, and otherwise takes the lowest with room for its head.
 */
export function blockBeneath(
  field: Field,
  { pose, radius, height }: Body,
  at: Point,
  ground: number,
  touched: PieceBlock[],
): PieceBlock | undefined {
  const solids = touched.filter(({ piece }) => isSolid(piece));
  let beneath = solids.find((block) => block.top > ground && block.top === pose.y && bears(block, at, radius));
  for (;;) {
    const level = beneath?.top ?? ground;
    const inTheWay = solids.filter((block) => block.top > level && !isOverhead(field, block, level, height));
    const next = bestBy(inTheWay, ({ top }) => top);
    if (!next) return beneath;
    beneath = inTheWay.find((block) => block.top === next.top && bears(block, at, radius)) ?? next;
  }
}
