import type { Refusal } from '#shared/engine/refusal';
import type { MapPiece } from '#shared/formats/map';
import { angleBetween, distance, GRAIN, snapFacing } from '#shared/geometry/measure';
import type { Form } from '#shared/geometry/piece';
import { added, type Edited } from './arranging';
import { kindOf, middleOf, piecesAt, positionOn, type Layout } from './layout';
import { bottomOf, withRiders } from './stacking';

/** Left for right across the width, end for end across the depth, or a half turn about the middle. */
export type Mirror = 'width' | 'depth' | 'turn';

/** Built-in forms are the same left and right, so only an outline or a model has to be flipped. */
function flipped(piece: MapPiece): MapPiece {
  const outline = piece.outline?.map(([x, z]): [number, number] => [0 - x, z]);
  if (!piece.model) return { ...piece, ...(outline && { outline }) };
  const { flipped: was, ...model } = piece.model;
  return { ...piece, model: was ? model : { ...model, flipped: true } };
}

export function imageOf(piece: MapPiece, table: Layout['table'], mirror: Mirror): MapPiece {
  const [x, z] = piece.at;
  const at = positionOn(table, {
    x: mirror === 'depth' ? x : table.width - x,
    z: mirror === 'width' ? z : table.depth - z,
  });
  const rotation = { width: -piece.rotation, depth: 180 - piece.rotation, turn: piece.rotation + 180 }[mirror];
  return { ...(mirror === 'turn' ? piece : flipped(piece)), at, rotation: snapFacing(rotation) };
}

const SAME_FRONT_AND_BACK: Form[] = ['box', 'drum', 'gabled', 'crag', 'rock', 'hill', 'strip', 'patch'];

const shapeOf = ({ piece, size, elevation, outline, model }: MapPiece) =>
  JSON.stringify([piece, size, elevation, outline, model]);

function coincide(a: MapPiece, b: MapPiece, { kit }: Layout): boolean {
  if (distance(middleOf(a), middleOf(b)) > GRAIN * 2 || shapeOf(a) !== shapeOf(b)) return false;
  const angle = angleBetween(a.rotation, b.rotation);
  return angle < 0.01 || (angle > 179.99 && !a.outline && SAME_FRONT_AND_BACK.includes(kindOf(a, kit).form));
}

/** An image that is there already is not added again. */
function withImages(layout: Layout, kept: MapPiece[], originals: MapPiece[], mirror: Mirror): Edited | Refusal {
  const images = originals.map((piece) => imageOf(piece, layout.table, mirror));
  return added(
    kept,
    images.filter((image) => !kept.some((piece) => coincide(piece, image, layout))),
  );
}

/** Adds the images of the chosen pieces and their stacks. */
export const mirrored = (layout: Layout, chosen: number[], mirror: Mirror): Edited | Refusal =>
  withImages(layout, layout.pieces, piecesAt(layout, withRiders(layout, chosen)), mirror);

/** -1 or 1, or 0 on the middle line. */
function halfOf({ at: [x, z] }: MapPiece, { width, depth }: Layout['table'], mirror: Mirror): number {
  const offset = mirror === 'width' ? x - width / 2 : z - depth / 2;
  return Math.abs(offset) <= GRAIN ? 0 : Math.sign(offset);
}

/** Keeps the half that has most of the chosen pieces, or else most of all, and replaces the other with its image. */
export function halfMirrored(layout: Layout, chosen: number[], mirror: Mirror): Edited | Refusal {
  const { pieces, table } = layout;
  const leaning = (some: MapPiece[]) =>
    Math.sign(some.reduce((total, piece) => total + halfOf(piece, table, mirror), 0));
  const half = leaning(piecesAt(layout, chosen)) || leaning(pieces) || -1;
  // A stack goes or stays whole, by where its bottom piece is.
  const kept = pieces.filter(
    (piece, index) => halfOf(pieces[bottomOf(layout, index)] ?? piece, table, mirror) !== -half,
  );
  return withImages(layout, kept, kept, mirror);
}
