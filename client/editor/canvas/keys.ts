import { ahead, type Point, toTable } from '#shared/geometry/measure';
import { fielded } from '#shared/skirmish/units';
import { focus, useFocus } from '../../battle/focus';
import { cancel, toggleEyeView } from '../../battle/intents';
import { shownBattle } from '../../battle/stage';
import { camera } from '../../table/camera';
import { ARROWS, BINDINGS } from '../../table/input/keys';
import { type Binding } from '../../session/keys';
import { spotAt } from '../../table/input/picking';
import { commit } from '../bench';
import { commandsFor, TURN_STEP, type Commands } from '../commands';
import { moved, turned } from '../edits/arranging';
import { middleOf, positionOn } from '../edits/layout';
import { SELECT, setTool, useEditor } from '../state';
import { abandonDrag } from './drags';
import { finishPath, isDrawing, putDown, takeBackCorner } from './placing';
import { benchNow, GRID, pointOnGrid, usePointing, isMeasuring } from './pointing';
import { choose } from './selecting';
import { chooseUnit, poseUnit } from './units';

const tool = () => useEditor.getState().tool;
const hasTool = () => tool().kind !== 'select';
const selectedUnit = () => useFocus.getState().selected;

export const toggleSuitTool = (): void => setTool(tool().kind === 'suit' ? SELECT : { kind: 'suit' });

export const toggleSnapping = (): void => useEditor.setState(({ snapping }) => ({ snapping: !snapping }));

function cursor(): Point {
  const { width, depth } = benchNow().table;
  return pointOnGrid(useFocus.getState().pointer ?? { x: width / 2, z: depth / 2 });
}

/** Along whichever edge of the table is nearest to the arrow's way on the screen, so that the grid is kept. */
function nudge(key: string, { shiftKey }: KeyboardEvent): void {
  const [bench, unit] = [benchNow(), selectedUnit()];
  const heading = Math.round((camera.heading() + (ARROWS[key] ?? 0)) / 90) * 90;
  const by = ahead({ x: 0, z: 0 }, heading, hasTool() ? 1 : shiftKey ? 0.1 : GRID);
  usePointing.setState({ byKeys: true });
  if (hasTool()) focus({ pointer: spotAt(middleOf({ at: positionOn(bench.table, toTable(by, cursor(), 0)) })) });
  else if (unit) poseUnit(unit, (pose) => ({ ...pose, ...toTable(by, pose, 0) }));
  else commit(bench, moved(bench, bench.selection, by), `nudge ${bench.selection}`);
}

export function turn(degrees: number): void {
  const [bench, unit, inHand] = [benchNow(), selectedUnit(), tool()];
  if (inHand.kind === 'place') {
    setTool({ ...inHand, piece: { ...inHand.piece, rotation: (inHand.piece.rotation + degrees + 360) % 360 } });
  } else if (unit) poseUnit(unit, (pose) => ({ ...pose, facing: pose.facing + degrees }));
  else if (bench.selection.length > 0)
    commit(bench, turned(bench, bench.selection, degrees), `turn ${bench.selection}`);
  else camera.orbit(-degrees);
}

/** Through the pieces, and then the units. */
function selectNext(_: string, { shiftKey }: KeyboardEvent): void {
  const { pieces, selection } = benchNow();
  const all = [...pieces.keys(), ...fielded(shownBattle()).map(({ id }) => id)];
  const now = all.indexOf(selectedUnit() ?? selection.at(-1) ?? -1);
  const next = shiftKey ? all.at(Math.max(0, now) - 1) : all[(now + 1) % all.length];
  setTool(SELECT);
  if (typeof next === 'string') chooseUnit(next);
  else if (next !== undefined) choose([next]);
}

function remove(): void {
  const unit = selectedUnit();
  if (isDrawing(tool())) takeBackCorner();
  else if (unit) poseUnit(unit, null);
  else run('delete');
}

function stepBack(): void {
  if (usePointing.getState().dragging) abandonDrag();
  else if (useEditor.getState().path.length > 0) setTool(tool());
  else if (hasTool()) setTool(SELECT);
  else if (isMeasuring() || selectedUnit()) cancel();
  else choose([]);
}

/** With a mouse, Enter finishes a path. By keys it sets a corner, and finishes when it is pressed again there. */
function enter(_: string, { shiftKey }: KeyboardEvent): void {
  if (useEditor.getState().path.length > 1 && !usePointing.getState().byKeys) finishPath(shiftKey);
  else putDown(cursor(), shiftKey);
}

function run(name: keyof Commands): void {
  const command = commandsFor(benchNow())[name];
  if (command.enabled && !usePointing.getState().dragging) command.run();
}

const command = (name: keyof Commands, shownAs: string, does: string, ...alsoBy: string[]): Binding => ({
  keys: [shownAs.toLowerCase(), ...alsoBy],
  shownAs,
  does,
  act: () => run(name),
});

const asAtABattle = (...keys: string[]) => BINDINGS.filter((binding) => keys.some((key) => binding.keys.includes(key)));

const whileMeasuring = (key: string, does: string) =>
  asAtABattle(key).map((binding) => ({ ...binding, does, applies: isMeasuring }));

export const EDITOR_BINDINGS: Binding[] = [
  ...whileMeasuring('arrowup', 'While measuring, move the ruler’s end'),
  ...whileMeasuring('enter', 'While measuring, set a ruler point'),
  {
    keys: Object.keys(ARROWS),
    shownAs: 'Arrows',
    does: 'Nudge the selection (with Shift, finely), or move what is being placed',
    applies: () => hasTool() || !!selectedUnit() || benchNow().selection.length > 0,
    act: nudge,
  },
  { keys: ['enter'], shownAs: 'Enter', does: 'Put it down, set a corner, or finish', applies: hasTool, act: enter },
  {
    keys: ['q', 'e'],
    does: 'Turn the selection or what is being placed (with Shift, finely), or else the camera',
    act: (key, { shiftKey }) => turn((key === 'q' ? 1 : -1) * (shiftKey ? 1 : TURN_STEP)),
  },
  { keys: ['n'], does: 'Select the next piece or unit; with Shift, the one before', act: selectNext },
  command('grow', ']', 'Larger'),
  command('shrink', '[', 'Smaller'),
  command('raise', 'R', 'Raise'),
  command('lower', 'F', 'Lower'),
  command('settle', 'B', 'Set on what is below'),
  command('selectAll', 'Ctrl+A', 'Select all'),
  command('duplicate', 'Ctrl+D', 'Duplicate'),
  { ...command('copy', 'Ctrl+C', 'Copy'), applies: () => !getSelection()?.toString() },
  command('paste', 'Ctrl+V', 'Paste at the pointer'),
  { keys: ['delete', 'backspace'], shownAs: 'Delete', does: 'Delete, or take back a corner', act: remove },
  command('undo', 'Ctrl+Z', 'Undo'),
  command('redo', 'Ctrl+Shift+Z', 'Redo', 'ctrl+y'),
  { keys: ['escape'], shownAs: 'Esc', does: 'Cancel, or select nothing', act: stepBack },
  { keys: ['g'], does: 'Snap to the grid, or not', act: toggleSnapping },
  { keys: ['u'], does: 'Put down a test suit', act: toggleSuitTool },
  { keys: ['v'], does: 'Look through the selected suit’s eye', act: toggleEyeView },
  ...asAtABattle('m', 'p', 'w', 'i', '+', ' ', 't'),
];
