import { distance, snapPoint, type Point } from '#shared/geometry/measure';
import { clearance } from '#shared/geometry/outline';
import { bodyOfPiece } from '#shared/geometry/piece';
import type { RulerPoint } from '#shared/skirmish/ruler';
import { isFielded, unitOf } from '#shared/skirmish/units';
import { useAdvice } from '../../battle/advice';
import { focus, select, useFocus } from '../../battle/focus';
import { pickUnit, placeGhost, selectedUnit, selectNext } from '../../battle/intents';
import { addWaypoint, ping } from '../../battle/measuring';
import { myPrompt } from '../../battle/session';
import { shownBattle } from '../../battle/stage';
import type { Pointed } from './picking';

/** A drag that the table has taken from the camera. */
export interface Drag {
  begin(): void;
  move(to: Pointed): void;
  /** Null if the browser broke the drag off. */
  end(at: Pointed | null): void;
}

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

/** A Boost may be aimed at a roof. A Move from the ground passes behind buildings, so it follows the mat. */
function aimOf({ spot, onMat }: Pointed): Point {
  const unit = selectedUnit();
  const { gait, placing } = useFocus.getState();
  const walksOnMat = gait !== 'boost' && !placing && unit && isFielded(unit) && unit.pose.y === 0;
  return snapPoint(walksOnMat && spot.y > 0 && !isOnSlope(spot) ? onMat : spot);
}

function isOnSlope(spot: Point): boolean {
  return shownBattle().terms.field.pieces.some((piece) => {
    const { role, outline } = bodyOfPiece(piece);
    return role === 'slope' && clearance(outline, spot) <= 0;
  });
}

/** The miniature keeps its place under the pointer, wherever on it the drag began. */
function ghostDrag(from: Pointed, id: string, centre: Point): Drag {
  const gripped = (to: Pointed) => {
    const aim = aimOf(to);
    const isLevel = aim.x === to.onMat.x && aim.z === to.onMat.z && useFocus.getState().gait !== 'turn';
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
  if (!unit || !prompt || prompt.seat !== unit.seat) return false;
  return prompt.kind === 'deploy' ? prompt.units.includes(unit.id) : isFielded(unit) && unit.turn.actionsLeft > 0;
}

function deployNextAt(at: Pointed): void {
  selectNext();
  placeGhost(aimOf(at));
}

export function click(at: Pointed): void {
  const { tool, eyeView, target, placing } = useFocus.getState();
  if (tool === 'ruler') addWaypoint(rulerPoint(at));
  else if (tool === 'ping') ping(at.spot);
  else if (placing && !eyeView) placeGhost(aimOf(at));
  else if (at.unit) pickUnit(at.unit);
  else if (eyeView) return;
  else if (target) focus({ target: null });
  else if (isCommanding()) placeGhost(aimOf(at));
  else if (myPrompt()?.kind === 'deploy') deployNextAt(at);
  else select(null);
}

export function hover(at: Pointed | null): void {
  const measuring = useFocus.getState().tool === 'ruler';
  focus({
    pointer: at?.spot ?? null,
    hovered: measuring ? null : (at?.unit ?? null),
    rulerEnd: measuring && at ? rulerPoint(at) : null,
  });
}
