import { Ray, Vector3 } from 'three';
import { unique } from '#shared/engine/collections';
import { toLocal } from '#shared/geometry/measure';
import { select } from '../../battle/focus';
import type { Drag } from '../../table/input/gestures';
import { moved } from '../edits/arranging';
import { bodyOf, elevationOf, isFlat, middleOf } from '../edits/layout';
import { canCarry, withRiders } from '../edits/stacking';
import { selectPieces } from '../state';
import { atLevel, hitsAlong, type Aim, type Hit } from './aim';
import { dragOf, piecesDrag } from './drags';
import { benchNow, pointOnGrid, usePointing } from './pointing';

/** Pieces and units are never selected together. A gesture may go on before React has drawn the change. */
export function choose(selection: number[]): void {
  const bench = benchNow();
  select(null);
  selectPieces(selection, bench.pieces);
  usePointing.setState({ bench: { ...bench, selection } });
}

export function toggle(index: number): void {
  const { selection } = benchNow();
  choose(selection.includes(index) ? selection.filter((other) => other !== index) : [...selection, index]);
}

/** Takes every piece whose middle is in the box. */
export function boxDrag(from: Aim, adds: boolean): Drag<Aim> {
  const before = adds ? benchNow().selection : [];
  return dragOf({
    move({ pixel, pixelOf }) {
      const inside = benchNow().pieces.flatMap((piece, index) => {
        const { x, y } = pixelOf({ ...middleOf(piece), y: elevationOf(piece) });
        return (x - from.pixel.x) * (x - pixel.x) <= 0 && (y - from.pixel.y) * (y - pixel.y) <= 0 ? [index] : [];
      });
      usePointing.setState({ box: [from.pixel, pixel] });
      const selection = unique([...before, ...inside]);
      if (selection.join() !== benchNow().selection.join()) choose(selection);
    },
  });
}

const NEAR = 0.3;

/** The piece stays under the pointer where it was gripped, and rides over the roofs and hills that can carry it. */
export function carryDrag(from: Aim, { index, piece, at: grip }: Hit): Drag<Aim> {
  const start = benchNow();
  const selection = start.selection.includes(index) ? start.selection : [index];
  const foot = new Vector3(piece.at[0], elevationOf(piece), piece.at[1]);
  const toFoot = ({ ray }: Aim) => new Ray(ray.origin.clone().add(foot).sub(grip), ray.direction);
  const group = withRiders(start, selection);
  const topsAlong = (ray: Ray) =>
    hitsAlong(ray, start).filter((hit) => {
      const { role, solids } = bodyOf(hit.piece, start.kit);
      const isOnTop = role === 'platform' && solids.some(({ at, size }) => Math.abs(at.y + size.y - hit.at.y) < 0.01);
      return (isOnTop || role === 'slope') && !group.includes(hit.index) && canCarry(hit.piece, piece, start.kit);
    });
  // A roof that only hid its foot must not catch it as the drag begins.
  const under = topsAlong(toFoot(from));
  const hiding = under.filter(({ at }) => at.y > foot.y + NEAR).map((hit) => hit.index);
  const isResting = foot.y === 0 || under.some(({ at }) => Math.abs(at.y - foot.y) <= NEAR);
  const rides = selection.length === 1 && isResting && !isFlat(piece, start.kit);

  return piecesDrag(
    (bench, to) => {
      const ray = toFoot(to);
      const top = rides ? topsAlong(ray).find((hit) => !hiding.includes(hit.index)) : undefined;
      const spot = pointOnGrid(top?.at ?? atLevel(ray, rides ? 0 : foot.y), to.free);
      return moved(bench, bench.selection, toLocal(spot, foot, 0));
    },
    () => choose(selection),
  );
}
