import { cachedByIdentity } from '../engine/collections';
import { refuse, type Refusal } from '../engine/refusal';
import { mapPieceSchema, type MapPiece } from '../formats/map';
import type { Placing } from './lobby';
import type { TerrainEdit } from './requests';

export const ONLY_SEATED = 'Only a player with a seat can change the terrain.';

const STALE = refuse('Someone else has just changed a piece that you were changing, so your change was not made.');

/** Pieces have no ids, so they are told apart by value. The schema puts the keys in one order, and trims the name. */
const keyOf = cachedByIdentity((piece: MapPiece) => JSON.stringify(mapPieceSchema.safeParse(piece).data ?? piece));

/** Gives the place of a piece's equal in the list, and never the same place twice. */
function finderIn(pieces: (MapPiece | null)[]): (piece: MapPiece) => number | undefined {
  const places = new Map<string, number[]>();
  for (const [place, piece] of pieces.entries()) {
    if (piece) places.set(keyOf(piece), [...(places.get(keyOf(piece)) ?? []), place]);
  }
  return (piece) => places.get(keyOf(piece))?.shift();
}

const differs = ({ from, to }: TerrainEdit[number]) => (from && keyOf(from)) !== (to && keyOf(to));

export function editBetween(before: MapPiece[], after: MapPiece[]): TerrainEdit {
  if (before.length === after.length) {
    return before.map((from, place) => ({ from, to: after[place] ?? null })).filter(differs);
  }
  const [inBefore, inAfter] = [finderIn(before), finderIn(after)];
  return [
    ...before.filter((piece) => inAfter(piece) === undefined).map((from) => ({ from, to: null })),
    ...after.filter((piece) => inBefore(piece) === undefined).map((to) => ({ from: null, to })),
  ];
}

export const inverseOf = (edit: TerrainEdit): TerrainEdit => edit.map(({ from, to }) => ({ from: to, to: from }));

/** One edit that does what these two do in turn. */
export function joined(first: TerrainEdit, second: TerrainEdit): TerrainEdit {
  const [find, both] = [finderIn(first.map(({ to }) => to)), [...first]];
  for (const { from, to } of second) {
    const place = (from && find(from)) ?? both.length;
    both[place] = { from: place < first.length ? (first[place]?.from ?? null) : from, to };
  }
  return both.filter(differs);
}

/** Where an edit falls on the terrain as it is now. */
export function placingsOf(terrain: MapPiece[], edit: TerrainEdit): Placing[] | Refusal {
  const find = finderIn(terrain);
  const placings: Placing[] = [];
  for (const { from, to } of edit.filter(differs)) {
    const place = from && find(from);
    if (place === undefined) return STALE;
    placings.push({ place, piece: to });
  }
  return placings;
}
