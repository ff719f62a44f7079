import { isRefusal } from '#shared/engine/refusal';
import { MOST_CORNERS, type MapPiece } from '#shared/formats/map';
import { distance, type Point } from '#shared/geometry/measure';
import { select } from '../../battle/focus';
import { notify } from '../../session/session';
import type { Drag } from '../../table/input/gestures';
import { commit } from '../bench';
import { added } from '../edits/arranging';
import { losesALoop, outlined, runAlong, simplified, untangled } from '../edits/drawing';
import { kindOf, positionOn, type Layout, type Template } from '../edits/layout';
import { droppedOn } from '../edits/stacking';
import { SELECT, setTool, useEditor, type Tool } from '../state';
import type { Aim } from './aim';
import { dragOf } from './drags';
import { benchNow } from './pointing';
import { dropSuit, putUnit } from './units';

/** How far, in inches, a simplified line may stray from the hand's. */
const STRAY = { outline: 0.15, run: 0.7 };
const FREEHAND_STEP = 0.4;

export const isDrawing = (tool: Tool): tool is Extract<Tool, { kind: 'outline' | 'run' }> =>
  tool.kind === 'outline' || tool.kind === 'run';

export const pieceAt = (template: Template, at: Point, { table, pieces, kit }: Layout): MapPiece =>
  droppedOn({ ...template, at: positionOn(table, at) }, pieces, kit);

function add(pieces: MapPiece[]): void {
  select(null);
  commit(benchNow(), added(benchNow().pieces, pieces));
}

/** What is drawn is kept if it is refused, so that a corner can be taken back. */
export function finishPath(keepsTool = false): void {
  const [{ tool, path }, bench] = [useEditor.getState(), benchNow()];
  if (!isDrawing(tool)) return;
  const template = { piece: tool.piece, rotation: 0 };
  const made =
    tool.kind === 'run'
      ? runAlong(kindOf(template, bench.kit), path, bench)
      : outlined(template, untangled(path), bench);
  if (isRefusal(made)) return notify(made.refused);
  if (tool.kind === 'outline' && losesALoop(path))
    notify('The outline crossed itself, so only its largest loop is kept.');
  add([made].flat());
  setTool(keepsTool ? tool : SELECT);
}

export const takeBackCorner = (): void => useEditor.setState(({ path }) => ({ path: path.slice(0, -1) }));

function addCorner(at: Point): void {
  const { path } = useEditor.getState();
  const last = path.at(-1);
  if (last && distance(last, at) < 0.01) finishPath();
  else if (path.length < MOST_CORNERS) useEditor.setState({ path: [...path, at] });
  else notify(`An outline or a run has at most ${MOST_CORNERS} corners. Finish it, or take one back.`);
}

/** Uses the tool in hand at a spot. */
export function putDown(at: Point, keepsTool: boolean): void {
  const { tool } = useEditor.getState();
  if (isDrawing(tool)) return addCorner(at);
  if (tool.kind === 'place') add([pieceAt(tool.piece, at, benchNow())]);
  else if (tool.kind === 'suit') dropSuit(at);
  else if (tool.kind === 'unit') putUnit(tool.side, tool.unit, at);
  if (!keepsTool || tool.kind === 'unit') setTool(SELECT);
}

/** A stroke that begins the path also ends it. */
export function freehandDrag(from: Aim, kind: 'outline' | 'run'): Drag<Aim> {
  const before = useEditor.getState().path;
  const stroke: Point[] = [from.onMat];
  return dragOf({
    move({ onMat }) {
      if (distance(stroke.at(-1) ?? onMat, onMat) < FREEHAND_STEP) return;
      stroke.push(onMat);
      useEditor.setState({ path: [...before, ...stroke] });
    },
    end({ shift }) {
      // A click that slipped is still a click.
      const isSlip = stroke.every((point) => distance(point, from.onMat) < 1);
      const drawn = [...before, ...(isSlip ? [from.onMat] : stroke)];
      useEditor.setState({ path: simplified(drawn, STRAY[kind], MOST_CORNERS, false) });
      if (before.length === 0 && !isSlip) finishPath(shift);
    },
  });
}
