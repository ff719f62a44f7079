import { bestBy } from '#shared/engine/collections';
import { distance, type Point, snapPoint } from '#shared/geometry/measure';
import { clearance } from '#shared/geometry/outline';
import { bodyOfPiece } from '#shared/geometry/piece';
import { unitsAskedFor } from '#shared/skirmish/prompts';
import type { RulerPoint } from '#shared/skirmish/ruler';
import type { Piece } from '#shared/skirmish/terms';
import { standingField } from '#shared/skirmish/terrain/standing';
import { isAirborne, isFielded, unitOf } from '#shared/skirmish/units';
import { useAdvice } from '../../battle/advice';
import { focus, select, useFocus } from '../../battle/focus';
import { pickTarget, pickUnit, selectNext } from '../../battle/intents';
import { addWaypoint, ping } from '../../battle/measuring';
import { notify } from '../../session/session';
import { myPrompt } from '../../battle/presenter';
import { shownBattle } from '../../battle/stage';
import { aimsAHeading, placeGhost, promptForSelected, selectedUnit } from '../../battle/steering';
import type { Pointed } from './picking';

/** A drag that the table has taken from the camera. */
export interface Drag<At = Pointed> {
  begin(): void;
  move(to: At): void;
  /** Null if the browser broke the drag off. */
  end(at: At | null): void;
}

/** A spot on a wall may be rounded this far outside its piece. */
const WALL = 0.05;

const rulerPoint = ({ spot, unit }: Pointed): RulerPoint => (unit ? { ...unitSpot(unit), unit } : spot);

function unitSpot(id: string) {
  const { x, y, z } = unitOf(shownBattle(), id).pose;
  return { x, y, z };
}

/** A drag from the ruler's end carries it on; from anywhere else it starts a new one. */
function rulerDrag(from: Pointed): Drag {
  return {
    begin() {
      const [start, last] = [rulerPoint(from), useFocus.getState().ruler.at(-1)];
      if (!last || distance(last, start) > 1) focus({ ruler: [start] });
    },
    move: (to) => focus({ rulerEnd: rulerPoint(to) }),
    end: (at) => (at ? addWaypoint(rulerPoint(at)) : focus({ rulerEnd: null })),
  };
}

/** A Boost may be aimed at a roof. A flight, or a Move from the ground, passes behind buildings, so it follows the mat. */
function aimOf({ spot, onMat }: Pointed): Point {
  const unit = selectedUnit();
  const { mode, placing } = useFocus.getState();
  const isPutDown = placing || promptForSelected()?.kind === 'deploy';
  const walksOnMat =
    !isPutDown && unit && isFielded(unit) && (isAirborne(unit) || (mode !== 'boost' && unit.pose.y === 0));
  return snapPoint(walksOnMat && spot.y > 0 && !isOnSlope(spot) ? onMat : spot);
}

function isOnSlope(spot: Point): boolean {
  return standingField(shownBattle()).pieces.some((piece) => {
    const { role, outline } = bodyOfPiece(piece);
    return role === 'slope' && clearance(outline, spot) <= 0;
  });
}

/** The miniature keeps its place under the pointer, wherever on it the drag began. */
function ghostDrag(from: Pointed, id: string, centre: Point): Drag {
  const gripped = (to: Pointed) => {
    const aim = aimOf(to);
    const isLevel = aim.x === to.onMat.x && aim.z === to.onMat.z && !aimsAHeading();
    return isLevel ? snapPoint({ x: aim.x + centre.x - from.onMat.x, z: aim.z + centre.z - from.onMat.z }) : aim;
  };
  return {
    begin() {
      select(id);
      focus({ dragging: true, target: null });
    },
    // Esc, or a change of selection, lets go of the ghost though the button is still down.
    move: (to) => useFocus.getState().dragging && placeGhost(gripped(to)),
    end: () => focus({ dragging: false }),
  };
}

export function dragFrom(from: Pointed): Drag | null {
  const { tool, eyeView } = useFocus.getState();
  const { ghost } = useAdvice.getState();
  if (eyeView || tool === 'ping') return null;
  if (tool === 'ruler') return rulerDrag(from);
  if (from.onGhost && ghost) return ghostDrag(from, ghost.unit, ghost.pose);
  return from.unit ? ghostDrag(from, from.unit, unitOf(shownBattle(), from.unit).pose) : null;
}

/** Whether a click on the ground should place a ghost, rather than let go of the selection. */
function isCommanding(): boolean {
  const [unit, prompt] = [selectedUnit(), myPrompt()];
  if (unitsAskedFor(prompt).length > 0) return promptForSelected() !== null;
  if (!unit || prompt?.seat !== unit.seat) return false;
  const { grant } = shownBattle();
  if (grant) return grant.unit === unit.id && grant.allows !== 'shoot';
  return isFielded(unit) && (unit.turn.actionsLeft > 0 || useFocus.getState().mode === 'turret');
}

/** The tallest piece under the pointer that can be destroyed. */
function structureAt({ spot }: Pointed): string | null {
  const isUnder = (piece: Piece) => piece.structure && clearance(bodyOfPiece(piece).outline, spot) <= WALL;
  return bestBy(standingField(shownBattle()).pieces.filter(isUnder), (piece) => bodyOfPiece(piece).top)?.id ?? null;
}

function aimAtTerrain(at: Pointed): void {
  const piece = structureAt(at);
  if (piece) pickTarget(piece);
  else if (useFocus.getState().target) focus({ target: null });
  else notify('Nothing there can be destroyed. Pick an outlined piece, or Cancel.');
}

/** A turret or a Bombing Run is aimed through the unit that is clicked. */
const aimsThrough = (id: string) =>
  id !== useFocus.getState().selected && ['turret', 'bomb-run'].includes(useFocus.getState().mode);

function placeNextAt(at: Pointed): void {
  selectNext();
  placeGhost(aimOf(at));
}

/** A unit that is to be Drifted or put down hides some of its own lit ground, so a click on it goes through to the ground. */
const isInTheWay = (id: string) => promptForSelected() !== null && id === useFocus.getState().selected;

export function click(at: Pointed): void {
  const { tool, eyeView, target, placing, mode } = useFocus.getState();
  if (tool === 'ruler') addWaypoint(rulerPoint(at));
  else if (tool === 'ping') ping(at.spot);
  else if (placing && !eyeView) placeGhost(aimOf(at));
  else if (mode === 'terrain') aimAtTerrain(at);
  else if (at.unit && aimsThrough(at.unit)) placeGhost(snapPoint(unitSpot(at.unit)));
  else if (at.unit && !isInTheWay(at.unit)) pickUnit(at.unit);
  else if (eyeView) return;
  else if (target) focus({ target: null });
  else if (isCommanding()) placeGhost(aimOf(at));
  else if (unitsAskedFor(myPrompt()).length > 0) placeNextAt(at);
  else select(null);
}

export function hover(at: Pointed | null): void {
  const { tool, mode } = useFocus.getState();
  const measuring = tool === 'ruler';
  focus({
    pointer: at?.spot ?? null,
    hovered: measuring || !at ? null : mode === 'terrain' ? structureAt(at) : at.unit,
    rulerEnd: measuring && at ? rulerPoint(at) : null,
  });
}
