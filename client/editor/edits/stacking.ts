import { cachedByIdentity, rankedBy } from '#shared/engine/collections';
import type { MapPiece } from '#shared/formats/map';
import { distance, toLocal, type Point } from '#shared/geometry/measure';
import type { Solid } from '#shared/geometry/solid';
import { heightAmong } from '../../table/ground';
import { areaOf, bodyOf, elevationOf, isFlat, middleOf, rimOf, sizeOf, withElevation } from './layout';
import type { Kit, Layout } from './layout';

const TOUCHING = 0.02;
/** A dropped piece climbs only onto what has this share of its area, so a wood does not hop onto a hut. */
const SMALLEST_SUPPORT = 0.5;

function topOver({ shape, at, size, rotation }: Solid, spot: Point): number {
  const local = toLocal(spot, at, rotation);
  const [x, z] = [Math.abs(local.x / size.x), Math.abs(local.z / size.z)];
  return (shape === 'drum' ? Math.hypot(x, z) : Math.max(x, z)) <= 0.5 ? at.y + size.y : 0;
}

/** A flat top carries a piece by its middle. On a hillside it sinks until no corner hangs, or it is half buried. */
function heightOn(support: MapPiece, piece: MapPiece, kit: Kit): number {
  const { role, solids, reach } = bodyOf(support, kit);
  const middle = middleOf(piece);
  if (distance(middle, middleOf(support)) > reach) return 0;
  if (role === 'platform') return Math.max(0, ...solids.map((solid) => topOver(solid, middle)));
  if (role !== 'slope') return 0;
  const lowest = Math.min(...rimOf(piece, kit).map((corner) => heightAmong(solids, corner)));
  return Math.max(lowest, heightAmong(solids, middle) - sizeOf(piece, kit)[1] / 2);
}

const restHeight = (piece: MapPiece, supports: MapPiece[], kit: Kit): number =>
  isFlat(piece, kit) ? 0 : Math.max(0, ...supports.map((support) => heightOn(support, piece, kit)));

export const canCarry = (support: MapPiece, piece: MapPiece, kit: Kit): boolean =>
  areaOf(support, kit) >= areaOf(piece, kit) * SMALLEST_SUPPORT;

/** For each piece, the place of the one that it stands on, or -1. */
const supportsIn = cachedByIdentity(({ pieces, kit }: Layout): number[] =>
  pieces.map((piece) => {
    const elevation = elevationOf(piece);
    const carries = (other: MapPiece) =>
      elevationOf(other) < elevation && Math.abs(heightOn(other, piece, kit) - elevation) < TOUCHING;
    return elevation > 0 ? pieces.findIndex(carries) : -1;
  }),
);

export function bottomOf(layout: Layout, index: number): number {
  const below = supportsIn(layout)[index] ?? -1;
  return below < 0 ? index : bottomOf(layout, below);
}

/** The chosen pieces and all that is stacked on them. */
export function withRiders(layout: Layout, chosen: number[]): number[] {
  const all = new Set(chosen);
  for (const below of all) supportsIn(layout).forEach((support, index) => support === below && all.add(index));
  return [...all];
}

/** Lets a piece down onto the highest of some others, or the mat. */
export const droppedOn = (piece: MapPiece, others: MapPiece[], kit: Kit): MapPiece =>
  withElevation(
    piece,
    restHeight(
      piece,
      others.filter((other) => canCarry(other, piece, kit)),
      kit,
    ),
  );

/**
 * Changes the chosen pieces (null removes one), and lets their stacks come to rest. A piece that was raised by hand
 * keeps its height. Only what is `carried` may climb onto something higher than it stood.
 */
export function restacked(
  layout: Layout,
  chosen: number[],
  change: (piece: MapPiece, index: number) => MapPiece | null,
  carried = false,
): MapPiece[] {
  const { pieces, kit } = layout;
  const stood = pieces.map(elevationOf);
  const affected = new Set(withRiders(layout, chosen));
  const next: (MapPiece | null)[] = [...pieces];
  for (const index of rankedBy([...affected], (each) => -(stood[each] ?? 0))) {
    const [before, height = 0, support = -1] = [pieces[index], stood[index], supportsIn(layout)[index]];
    const piece = before && chosen.includes(index) ? change(before, index) : before;
    next[index] = piece ?? null;
    if (!piece || elevationOf(piece) !== height || (height > 0 ? support < 0 : !carried)) continue;
    const supports = next.filter((other, place): other is MapPiece => {
      const isReached = (stood[place] ?? 0) < height || (carried && !affected.has(place));
      return !!other && isReached && (place === support || canCarry(other, piece, kit));
    });
    next[index] = withElevation(piece, restHeight(piece, supports, kit));
  }
  return next.filter((piece) => piece !== null);
}
