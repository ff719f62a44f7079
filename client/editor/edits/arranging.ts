import { range } from '#shared/engine/collections';
import { refuse, type Refusal } from '#shared/engine/refusal';
import { LONGEST_TABLE_SIDE } from '#shared/formats/fields';
import { MOST_PIECES, type MapPiece } from '#shared/formats/map';
import { snap, snapFacing, toLocal, toTable, type Point } from '#shared/geometry/measure';
import { boundsOf, clamp, elevationOf, isFlat, middleOf, piecesAt, pivotOf, positionOn, rimOf } from './layout';
import { sizeOf, withElevation, type Layout } from './layout';
import { droppedOn, restacked, withRiders } from './stacking';

/** A new list, and the places in it of what should then be selected. */
export interface Edited {
  pieces: MapPiece[];
  selection: number[];
}

const SMALLEST_SIDE = 0.25;
const GAP = 0.5;
const FAR = LONGEST_TABLE_SIDE * 4;

/** As much of a step as keeps every middle on the table, so that a group holds its shape at the edge. */
function stepWithin({ width, depth }: Layout['table'], pieces: MapPiece[], by: Point): Point {
  const { from, to } = boundsOf(pieces.map(middleOf));
  return { x: clamp(by.x, -from.x, width - to.x), z: clamp(by.z, -from.z, depth - to.z) };
}

const shifted = (table: Layout['table'], piece: MapPiece, { x, z }: Point): MapPiece => ({
  ...piece,
  at: positionOn(table, { x: piece.at[0] + x, z: piece.at[1] + z }),
});

/** What is stacked on them goes along, and they come down on whatever is there. */
export function moved(layout: Layout, chosen: number[], by: Point): MapPiece[] {
  const group = withRiders(layout, chosen);
  const step = stepWithin(layout.table, piecesAt(layout, group), by);
  return restacked(layout, group, (piece) => shifted(layout.table, piece, step), true);
}

export function turned(layout: Layout, chosen: number[], degrees: number): MapPiece[] {
  const pivot = pivotOf(piecesAt(layout, chosen));
  return restacked(layout, withRiders(layout, chosen), (piece) => ({
    ...piece,
    at: positionOn(layout.table, toTable(toLocal(middleOf(piece), pivot, 0), pivot, degrees)),
    rotation: snapFacing(piece.rotation + degrees),
  }));
}

export const sideOf = (inches: number): number => snap(clamp(inches, SMALLEST_SIDE, LONGEST_TABLE_SIDE));

/** Changes the chosen pieces in any way. What is stacked on them follows their tops. */
export const changed = (layout: Layout, chosen: number[], change: (piece: MapPiece) => MapPiece): MapPiece[] =>
  restacked(layout, chosen, change);

/** Larger or smaller about their common middle. Flat pieces stay flat. */
export function scaled(layout: Layout, chosen: number[], factor: number): MapPiece[] {
  const pivot = pivotOf(piecesAt(layout, chosen));
  return changed(layout, chosen, (piece) => {
    const [width, height, depth] = sizeOf(piece, layout.kit);
    const { x, z } = toLocal(middleOf(piece), pivot, 0);
    return {
      ...piece,
      at: positionOn(layout.table, { x: pivot.x + x * factor, z: pivot.z + z * factor }),
      size: [
        sideOf(width * factor),
        isFlat(piece, layout.kit) ? height : sideOf(height * factor),
        sideOf(depth * factor),
      ],
    };
  });
}

export const raised = (layout: Layout, chosen: number[], inches: number): MapPiece[] =>
  changed(layout, chosen, (piece) =>
    isFlat(piece, layout.kit) ? piece : withElevation(piece, elevationOf(piece) + inches),
  );

/** Sets each on whatever is under its middle. */
export function settled(layout: Layout, chosen: number[]): MapPiece[] {
  const lowestFirst = chosen.toSorted(
    (a, b) => (layout.pieces[a]?.elevation ?? 0) - (layout.pieces[b]?.elevation ?? 0),
  );
  return lowestFirst.reduce((pieces, index) => {
    const now = { ...layout, pieces };
    const stack = withRiders(now, [index]);
    const others = pieces.filter((_, place) => !stack.includes(place));
    return changed(now, [index], (piece) => droppedOn(piece, others, layout.kit));
  }, layout.pieces);
}

/** What stood on them comes down. */
export const removed = (layout: Layout, chosen: number[]): MapPiece[] => restacked(layout, chosen, () => null);

export function added(pieces: MapPiece[], more: MapPiece[]): Edited | Refusal {
  const count = pieces.length + more.length;
  if (count > MOST_PIECES) return refuse(`A table has at most ${MOST_PIECES} pieces, and that would make ${count}.`);
  return { pieces: [...pieces, ...more], selection: range(more.length).map((index) => pieces.length + index) };
}

/** With their stacks, and set down as if nothing else were on the table. */
export function copied(layout: Layout, chosen: number[]): MapPiece[] {
  const group = withRiders(layout, chosen);
  return removed(
    layout,
    range(layout.pieces.length).filter((index) => !group.includes(index)),
  );
}

export function pasted(layout: Layout, copies: MapPiece[], at: Point): Edited | Refusal {
  const edited = added(layout.pieces, copies);
  if ('refused' in edited) return edited;
  const step = stepWithin(layout.table, copies, toLocal(at, pivotOf(copies), 0));
  // They are set down far from the rest first, so that none is taken to be standing on its original.
  const aside = copies.map((piece): MapPiece => ({ ...piece, at: [piece.at[0] - FAR, piece.at[1]] }));
  const pieces = restacked(
    { ...layout, pieces: [...layout.pieces, ...aside] },
    edited.selection,
    (piece) => shifted(layout.table, piece, { x: step.x + FAR, z: step.z }),
    true,
  );
  return { ...edited, pieces };
}

/** Beside the originals, on the side that has room. */
export function duplicated(layout: Layout, chosen: number[]): Edited | Refusal {
  const copies = copied(layout, chosen);
  const { from, to } = boundsOf(copies.flatMap((piece) => rimOf(piece, layout.kit)));
  const [across, along] = [to.x - from.x + GAP, to.z - from.z + GAP];
  const { width, depth } = layout.table;
  const fits = ({ x, z }: Point) =>
    (x === 0 || (from.x + x >= 0 && to.x + x <= width)) && (z === 0 || (from.z + z >= 0 && to.z + z <= depth));
  const steps = [1, -1].flatMap((way) => [
    { x: way * across, z: 0 },
    { x: 0, z: way * along },
  ]);
  return pasted(layout, copies, toTable(steps.find(fits) ?? { x: 2, z: 2 }, pivotOf(copies), 0));
}
