import { isRefusal } from '#shared/engine/refusal';
import { MOST_CORNERS, type MapPiece } from '#shared/formats/map';
import { ahead, bearing, centreOf, distance, nearestIn, toLocal, toTable } from '#shared/geometry/measure';
import type { Point } from '#shared/geometry/measure';
import { atHeight } from '../../table/overlays/drawing';
import type { Bench } from '../bench';
import { changed, scaled, sideOf, turned } from '../edits/arranging';
import { cornersOf, outlined } from '../edits/drawing';
import { boundsOf, elevationOf, isFlat, middleOf, piecesAt, pivotOf, positionOn } from '../edits/layout';
import { rimOf, sizeOf, type Layout } from '../edits/layout';
import { atLevel, heightAt, isOn } from './aim';
import { piecesDrag } from './drags';
import type { Handle } from './handle';
import { onDial, onGrid, pointOnGrid } from './pointing';

/** Handles stand this far clear of a piece, so that a small one can still be gripped. */
const CLEAR = 0.6;
/** And at least this far from its middle, or they would hide it and each other. */
const NEAREST = 2.6;
const STALK = 2.6;
/** A smaller piece has handles only at its corners. */
const ROOMY = 5;

// prettier-ignore
const SIDES = [[-1, -1], [1, -1], [1, 1], [-1, 1], [0, -1], [1, 0], [0, 1], [-1, 0]] as const;

/** The far side stays where it is. With Shift the piece keeps its proportions. */
function sizeHandle(piece: MapPiece, { kit, table }: Layout, [sx, sz]: (typeof SIDES)[number]): Handle {
  const [width, height, depth] = sizeOf(piece, kit);
  const [middle, y, clear] = [middleOf(piece), elevationOf(piece), piece.outline ? CLEAR * 2 : CLEAR];
  const out = (side: number) => Math.max(NEAREST, side / 2 + clear);
  return {
    look: 'size',
    at: atHeight(toTable({ x: sx * out(width), z: sz * out(depth) }, middle, piece.rotation), y),
    drag: (from) =>
      piecesDrag((bench, to) => {
        const pull = toLocal(atLevel(to.ray, y), atLevel(from.ray, y), piece.rotation);
        const pulled = (side: number, by: number, way: number) =>
          way ? sideOf(onGrid(side + by * way, to.free)) : side;
        const [wide, deep] = [pulled(width, pull.x, sx), pulled(depth, pull.z, sz)];
        const share = sx ? wide / width : deep / depth;
        const tall = isFlat(piece, kit) ? height : sideOf(height * share);
        const size: MapPiece['size'] = to.shift
          ? [sideOf(width * share), tall, sideOf(depth * share)]
          : [wide, height, deep];
        const shift = { x: (sx * (size[0] - width)) / 2, z: (sz * (size[2] - depth)) / 2 };
        const at = positionOn(table, toTable(shift, middle, piece.rotation));
        return changed(bench, bench.selection, (now) => ({ ...now, at, size }));
      }),
  };
}

function heightHandle(piece: MapPiece, { kit }: Layout): Handle {
  const [width, height, depth] = sizeOf(piece, kit);
  const [middle, top] = [middleOf(piece), elevationOf(piece) + height];
  return {
    look: 'height',
    at: atHeight(middle, top + STALK + Math.min(width, depth) / 4),
    stalk: atHeight(middle, top),
    drag: (from) =>
      piecesDrag((bench, to) => {
        const tall = sideOf(onGrid(height + heightAt(to.ray, middle) - heightAt(from.ray, middle), to.free));
        return changed(bench, bench.selection, (now) => ({ ...now, size: [width, tall, depth] }));
      }),
  };
}

function turnHandle(pivot: Point, y: number, reach: number, rotation: number): Handle {
  return {
    look: 'turn',
    at: atHeight(ahead(pivot, rotation, reach + STALK), y),
    stalk: atHeight(ahead(pivot, rotation, reach), y),
    drag: (from) =>
      piecesDrag((bench, to) => {
        const swing = bearing(pivot, atLevel(to.ray, y)) - bearing(pivot, atLevel(from.ray, y));
        return turned(bench, bench.selection, onDial(rotation + swing, to.free) - rotation);
      }),
  };
}

/** A corner is moved, or a new one pulled out of a side. One that is dropped on its neighbour goes. */
function cornerHandles(piece: MapPiece, layout: Layout): Handle[] {
  const [corners, y] = [cornersOf(piece, layout), elevationOf(piece)];
  const table = { from: { x: 0, z: 0 }, to: { x: layout.table.width, z: layout.table.depth } };
  const handle = (look: Handle['look'], at: Point, index: number, others: Point[]): Handle => ({
    look,
    at: atHeight(at, y),
    drag: () =>
      piecesDrag((bench, to) => {
        const neighbours = [others.at(index - 1), others[index % others.length]];
        const merges = neighbours.some((corner) => corner && isOn(to, atHeight(corner, y), true));
        const spot = nearestIn(table, pointOnGrid(atLevel(to.ray, y), to.free));
        const next = outlined(piece, merges ? others : others.toSpliced(index, 0, spot), bench);
        return isRefusal(next) ? next : changed(bench, bench.selection, () => next);
      }),
  });
  return corners.flatMap((corner, index) => {
    const before = corners.at(index - 1) ?? corner;
    const hasRoom = corners.length < MOST_CORNERS && distance(before, corner) > 4;
    return [
      handle('corner', corner, index, corners.toSpliced(index, 1)),
      ...(hasRoom ? [handle('new-corner', centreOf({ from: before, to: corner }), index, corners)] : []),
    ];
  });
}

function groupHandles(pieces: MapPiece[], { kit }: Layout): Handle[] {
  const pivot = pivotOf(pieces);
  const { from: near, to: far } = boundsOf(pieces.flatMap((piece) => rimOf(piece, kit)));
  const scale = (corner: Point): Handle => ({
    look: 'size',
    at: atHeight(corner),
    drag: (from) =>
      piecesDrag((bench, to) => {
        const factor = distance(pivot, atLevel(to.ray, 0)) / distance(pivot, atLevel(from.ray, 0));
        return scaled(bench, bench.selection, Math.max(0.1, factor));
      }),
  });
  return [turnHandle(pivot, 0, far.z - pivot.z, 0), scale(near), scale(far)];
}

export function pieceHandles(bench: Bench): Handle[] {
  const pieces = piecesAt(bench, bench.selection);
  const [piece] = pieces;
  if (!piece) return [];
  if (pieces.length > 1) return groupHandles(pieces, bench);
  const [width, , depth] = sizeOf(piece, bench.kit);
  const reach = Math.max(NEAREST, depth / 2 + CLEAR);
  const sides = piece.outline || Math.max(width, depth) < ROOMY ? 4 : 8;
  return [
    ...cornerHandles(piece, bench),
    ...SIDES.slice(0, sides).map((side) => sizeHandle(piece, bench, side)),
    turnHandle(middleOf(piece), elevationOf(piece), reach, piece.rotation),
    ...(isFlat(piece, bench.kit) ? [] : [heightHandle(piece, bench)]),
  ];
}
