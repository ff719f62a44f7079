import { ahead, centreOf, distance, type Point, snapPoint } from '#shared/geometry/measure';
import { boundsOf } from '#shared/skirmish/placing/surround';
import type { RulerPoint } from '#shared/skirmish/ruler';
import { bodyOf, fielded, isFielded } from '#shared/skirmish/units';
import { useAdvice } from '../../battle/advice';
import { focus, useFocus } from '../../battle/focus';
import {
  aimAtNext,
  cancel,
  chooseOption,
  confirm,
  goOn,
  selectNext,
  takeHint,
  toggleEyeView,
} from '../../battle/intents';
import { addWaypoint, ping, pinRuler, toggleTool } from '../../battle/measuring';
import { GUIDE_BINDING } from '../../guide/key';
import { RULES_BINDING } from '../../reference/opening';
import { myPrompt } from '../../battle/presenter';
import { shownBattle } from '../../battle/stage';
import {
  aimsAHeading,
  cycleArrival,
  placeGhost,
  selectedUnit,
  toggleMode,
  turnDrift,
  turnGhost,
} from '../../battle/steering';
import { REPLAY_BINDING, TAKE_BACK_BINDING } from '../../session/history-keys';
import type { Binding } from '../../session/keys';
import { camera } from '../camera';
import { spotAt } from './picking';

const PAN = 0.04;
const TURN = 15;
export const ARROWS: Record<string, number> = { arrowup: 0, arrowleft: 90, arrowdown: 180, arrowright: -90 };

const SWINGS: Record<string, number> = { arrowleft: 1, arrowright: -1 };

/** Where the arrow keys take the ghost, or the ruler's end, from. */
function cursor(): Point {
  const { tool, rulerEnd, ruler, aim } = useFocus.getState();
  const [unit, prompt, { field }] = [selectedUnit(), myPrompt(), shownBattle().terms];
  const zone = prompt?.kind === 'deploy' ? centreOf(boundsOf(prompt, 0)) : { x: field.width / 2, z: field.depth / 2 };
  const home = unit && isFielded(unit) ? unit.pose : zone;
  if (tool !== 'play') return rulerEnd ?? ruler.at(-1) ?? home;
  // Going on from where the rules stopped the ghost keeps it answering to every key press.
  const { ghost } = useAdvice.getState();
  const wasStopped = ghost?.limit && useFocus.getState().mode === 'move';
  return (ghost && wasStopped && !ghost.illegal && !ghost.collision ? ghost.pose : aim) ?? home;
}

/** On a base, the ruler takes the unit, as it does under the pointer. */
function rulerPointAt(spot: Point): RulerPoint {
  const battle = shownBattle();
  const unit = fielded(battle).find((each) => distance(each.pose, spot) <= bodyOf(battle, each).radius);
  return unit ? { ...snapPoint(spot), y: unit.pose.y, unit: unit.id } : spotAt(snapPoint(spot));
}

function nudge(key: string, { shiftKey }: KeyboardEvent): void {
  const at = snapPoint(ahead(cursor(), camera.heading() + (ARROWS[key] ?? 0), shiftKey ? 0.1 : 1));
  if (useFocus.getState().tool !== 'play') focus({ rulerEnd: rulerPointAt(at), pointer: spotAt(at) });
  else if (useFocus.getState().mode !== 'turn' && aimsAHeading()) turnGhost((SWINGS[key] ?? 0) * (shiftKey ? 1 : 5));
  else if (selectedUnit()) {
    focus({ target: null, ...(useFocus.getState().mode === 'turn' && { mode: 'move' }) });
    placeGhost(at);
  }
}

function enter(): void {
  const { tool, rulerEnd } = useFocus.getState();
  const spot = rulerEnd ?? rulerPointAt(cursor());
  if (tool === 'ruler') addWaypoint(spot);
  else if (tool === 'ping') ping({ x: spot.x, y: spot.y, z: spot.z });
  else confirm();
}

function pingAtPointer(): void {
  const { pointer } = useFocus.getState();
  if (pointer) ping(pointer);
  else toggleTool('ping');
}

const turn = (key: string, { shiftKey }: KeyboardEvent) => {
  const degrees = (key === 'q' ? 1 : -1) * (shiftKey ? 1 : TURN);
  if (selectedUnit()) turnGhost(degrees);
  else camera.orbit(-degrees);
};

export const BINDINGS: Binding[] = [
  {
    keys: ['w', 'a', 's', 'd'],
    does: 'Pan the camera',
    act: (key) => camera.pan({ a: -PAN, d: PAN }[key] ?? 0, { w: PAN, s: -PAN }[key] ?? 0),
  },
  {
    keys: ['i', 'j', 'k', 'l'],
    does: 'Orbit the camera',
    act: (key) => camera.orbit({ j: -TURN, l: TURN }[key] ?? 0, { i: -8, k: 8 }[key] ?? 0),
  },
  { keys: ['+', '=', '-'], shownAs: '+ −', does: 'Zoom', act: (key) => camera.zoom(key === '-' ? -0.25 : 0.2) },
  { keys: [' '], shownAs: 'Space', does: 'Reset the view', act: camera.home },
  { keys: ['t'], does: 'Look from the top', act: camera.top },
  { keys: ['v'], does: 'Look through the selected unit’s eye', act: toggleEyeView },
  { keys: ['n'], does: 'Select the next unit to act', act: selectNext },
  { keys: ['c'], does: 'Aim at the next target in Sight', act: aimAtNext },
  { keys: [...'123456789'], shownAs: '1 to 9', does: 'Answer a choice', act: (key) => chooseOption(Number(key) - 1) },
  { keys: Object.keys(ARROWS), shownAs: 'Arrows', does: 'Move the ghost or the ruler; with Shift, finely', act: nudge },
  { keys: ['q', 'e'], does: 'Turn the selected unit, its turret or its flight, or else the camera', act: turn },
  {
    keys: ['b'],
    does: 'Boost or Flank Speed, or back to Move',
    act: () => toggleMode(['boost', 'flank'], 'It has no Boost or Flank Speed.'),
  },
  { keys: ['r'], does: 'Aim the turret', act: () => toggleMode(['turret'], 'It has no turret.') },
  { keys: ['o'], does: 'Aim a Bombing Run', act: () => toggleMode(['bomb-run'], 'It carries no bombs.') },
  { keys: ['x'], does: 'Shoot terrain', act: () => toggleMode(['terrain'], 'It cannot shoot terrain at this table.') },
  { keys: ['h'], does: 'Change the altitude of a unit being placed, or in space, start it stopped', act: cycleArrival },
  {
    keys: ['[', ']'],
    does: 'Turn the Drift of a unit being placed in space',
    act: (key) => turnDrift(key === '[' ? TURN : -TURN),
  },
  { keys: ['f'], does: 'Go on: stay hidden, give no more Orders, or fly straight on', act: goOn },
  { keys: ['u'], does: 'Ask for a hint', act: takeHint },
  { keys: ['enter'], shownAs: 'Enter', does: 'Confirm, fire, set a ruler point, or skip the animation', act: enter },
  { keys: ['escape'], shownAs: 'Esc', does: 'Cancel', act: cancel },
  TAKE_BACK_BINDING,
  RULES_BINDING,
  GUIDE_BINDING,
  REPLAY_BINDING,
  { keys: ['m'], does: 'Measure', act: () => toggleTool('ruler') },
  { keys: ['p'], does: 'Pin the ruler', act: pinRuler },
  { keys: ['g'], does: 'Ping the spot under the pointer', act: pingAtPointer },
];
