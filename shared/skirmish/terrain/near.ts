import { cachedByIdentity } from '../../engine/collections';
import type { Point } from '../../geometry/measure';
import { nearby } from '../../geometry/nearby';
import { overlaps } from '../../geometry/outline';
import { type Block, bodyOfPiece } from '../../geometry/piece';
import type { Field, Piece } from '../terms';

export interface PieceBlock extends Block {
  piece: Piece;
}

export const blocksOn = cachedByIdentity(({ pieces }: Field): PieceBlock[] =>
  pieces.flatMap((piece) => bodyOfPiece(piece).blocks.map(({ outline, foot, top }) => ({ outline, foot, top, piece }))),
);

const blockFinder = cachedByIdentity((field: Field) => nearby(blocksOn(field), ({ outline }) => outline));
const pieceFinder = cachedByIdentity(({ pieces }: Field) => nearby(pieces, (piece) => bodyOfPiece(piece).outline));

export const blocksTouching = (field: Field, at: Point, radius: number): PieceBlock[] =>
  blockFinder(field)(at, radius).filter(({ outline }) => overlaps(outline, at, radius));

/** All that a circle touches, and perhaps a few more. */
export const piecesNear = (field: Field, at: Point, radius = 0): Piece[] => pieceFinder(field)(at, radius);
