import { focus, useFocus } from '../../battle/focus';
import * as battle from '../../table/input/gestures';
import { track } from '../../table/input/picking';
import type { Gestures } from '../../table/input/pointer';
import { atHeight } from '../../table/overlays/drawing';
import { useEditor } from '../state';
import { aimOf, isOn, pieceUnder, type Aim } from './aim';
import { dragOf } from './drags';
import { handleUnder } from './handles';
import { finishPath, freehandDrag, isDrawing, putDown } from './placing';
import { benchNow, pointOnGrid, usePointing, isMeasuring } from './pointing';
import { boxDrag, carryDrag, choose, toggle } from './selecting';
import { canMove, chooseUnit, unitDrag } from './units';

const addsToSelection = ({ shift }: Aim) => shift || useEditor.getState().selectingSeveral;

/** Outlines are drawn on the mat, behind whatever stands on it. */
function spotFor(at: Aim) {
  const spot = isDrawing(useEditor.getState().tool) ? at.onMat : at.spot;
  return { ...pointOnGrid(spot, at.free), y: spot.y };
}

function dragFrom(from: Aim): battle.Drag<Aim> | null {
  const { tool } = useEditor.getState();
  if (useFocus.getState().eyeView || isMeasuring()) return battle.dragFrom(from);
  if (isDrawing(tool)) return freehandDrag(from, tool.kind);
  if (tool.kind !== 'select') return dragOf({ move: hover, end: click });
  const handle = handleUnder(from);
  if (handle) return handle.drag(from);
  if (addsToSelection(from)) return boxDrag(from, true);
  if (from.unit && canMove(from.unit)) return unitDrag(from, from.unit);
  const hit = pieceUnder(from, benchNow());
  // A finger pans unless it is on what is selected, or a crowded table could not be panned at all.
  if (hit && (!from.touch || benchNow().selection.includes(hit.index))) return carryDrag(from, hit);
  return from.touch || from.free ? null : boxDrag(from, false);
}

function endsPath(at: Aim): boolean {
  const { tool, path } = useEditor.getState();
  const ends = tool.kind === 'outline' ? path.length > 2 && [path[0], path.at(-1)] : path.length > 1 && [path.at(-1)];
  return ends && ends.some((end) => end && isOn(at, atHeight(end)));
}

function click(at: Aim): void {
  if (isMeasuring()) return battle.click(at);
  if (useFocus.getState().eyeView) return void (at.unit && focus({ target: at.unit }));
  if (endsPath(at)) return finishPath(at.shift);
  if (useEditor.getState().tool.kind !== 'select') return putDown(spotFor(at), at.shift);
  if (at.unit) return chooseUnit(at.unit);
  const hit = pieceUnder(at, benchNow());
  if (hit && addsToSelection(at)) toggle(hit.index);
  else if (hit) choose([hit.index]);
  else if (!addsToSelection(at) && !handleUnder(at)) choose([]);
}

function hover(at: Aim | null): void {
  const isSelecting = useEditor.getState().tool.kind === 'select';
  const isPicking = at && isSelecting && !isMeasuring() && !useFocus.getState().eyeView;
  const overHandle = !!isPicking && !!handleUnder(at);
  const hit = isPicking && !overHandle && !at.unit ? pieceUnder(at, benchNow()) : undefined;
  usePointing.setState({ overHandle, byKeys: false, hovered: hit?.index ?? null });
  if (isSelecting) battle.hover(at);
  else focus({ pointer: at && spotFor(at), hovered: null });
}

export const GESTURES: Gestures<Aim> = { pick: aimOf, dragFrom, click, hover, track };
