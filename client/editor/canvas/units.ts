import { range } from '#shared/engine/collections';
import type { ScenarioWithMap } from '#shared/formats/scenario';
import { bearing, snapFacing, toLocal, toTable, type Point } from '#shared/geometry/measure';
import type { UnitId } from '#shared/skirmish/terms';
import { bodyOf, findUnit, unitOf } from '#shared/skirmish/units';
import { focus, select, useFocus } from '../../battle/focus';
import { notify } from '../../session/session';
import { shownBattle } from '../../battle/stage';
import type { Drag } from '../../table/input/gestures';
import { outFrom } from '../../table/overlays/drawing';
import { middleOf, positionOn } from '../edits/layout';
import { unitPlaced } from '../edits/marks';
import { selectPieces, useEditor } from '../state';
import { atLevel, type Aim } from './aim';
import { dragOf, scenarioDrag } from './drags';
import type { Handle } from './handle';
import { benchNow, onDial, pointOnGrid } from './pointing';
import { MOST_SUITS, placedId, suitId } from './trial';

type Pose = Point & { facing: number };

const suitCalled = (id: UnitId) => useEditor.getState().suits.find(({ number }) => suitId(number) === id);

/** In a lobby the scenario's own units stay where they are. */
export const canMove = (id: UnitId): boolean => !!suitCalled(id) || benchNow().desk.scope === 'scenario';

function withPose(scenario: ScenarioWithMap, id: UnitId, pose: Pose | null): ScenarioWithMap {
  const { seat } = unitOf(shownBattle(), id);
  const place = scenario.sides[seat]?.placed?.find(({ unit }) => placedId(seat, unit) === id);
  return place ? unitPlaced(scenario, seat, place.unit, pose) : scenario;
}

function poseSuit(number: number, pose: Pose | null): void {
  const others = useEditor.getState().suits.filter((suit) => suit.number !== number);
  const own = pose && {
    number,
    ...middleOf({ at: positionOn(benchNow().table, pose) }),
    facing: snapFacing(pose.facing),
  };
  useEditor.setState({ suits: own ? [...others, own] : others });
}

/** Moves or turns a test suit or a placed unit. Null takes it off the table. */
export function poseUnit(id: UnitId, change: ((pose: Pose) => Pose) | null): void {
  const [suit, { desk }] = [suitCalled(id), benchNow()];
  const pose = change?.(unitOf(shownBattle(), id).pose) ?? null;
  if (suit) poseSuit(suit.number, pose);
  else if (canMove(id)) desk.change(withPose(desk.scenario, id, pose), pose ? `pose ${id}` : undefined);
}

/** The unit that was selected before becomes its target, so cover is read between the last two. */
export function chooseUnit(id: UnitId): void {
  const { selected } = useFocus.getState();
  selectPieces([], []);
  if (selected === id) return;
  select(id);
  focus({ target: selected });
}

function poseDrag(id: UnitId, poseAt: (to: Aim) => Pose): Drag<Aim> {
  const [suit, begin] = [suitCalled(id), () => chooseUnit(id)];
  return suit
    ? dragOf({ begin, move: (to) => poseSuit(suit.number, poseAt(to)) })
    : scenarioDrag((now, to) => withPose(now, id, poseAt(to)), begin);
}

/** On the mat it keeps its place under the pointer. Over a roof or a hill it goes where the pointer is. */
export function unitDrag(from: Aim, id: UnitId): Drag<Aim> {
  const { pose } = unitOf(shownBattle(), id);
  const grip = toLocal(pose, atLevel(from.ray, pose.y), 0);
  return poseDrag(id, (to) => {
    const isLevel = Math.abs(to.spot.y - pose.y) < 0.05;
    const { facing } = findUnit(shownBattle(), id)?.pose ?? pose;
    return { ...pointOnGrid(isLevel ? toTable(grip, to.spot, 0) : to.spot, to.free), facing };
  });
}

export function unitHandles(id: UnitId): Handle[] {
  const unit = findUnit(shownBattle(), id);
  if (!unit || !canMove(id)) return [];
  const { pose, radius } = bodyOf(shownBattle(), unit);
  const turn = (to: Aim) => ({ ...pose, facing: onDial(bearing(pose, atLevel(to.ray, pose.y)), to.free) });
  const [stalk, at] = [outFrom(pose, pose.facing, radius), outFrom(pose, pose.facing, radius + 3)];
  return [{ look: 'turn', at, stalk, drag: () => poseDrag(id, turn) }];
}

const towardsMiddle = (at: Point) =>
  onDial(bearing(at, { x: benchNow().table.width / 2, z: benchNow().table.depth / 2 }));

/** It faces the suit before it. */
export function dropSuit(at: Point): void {
  const { suits } = useEditor.getState();
  const free = range(MOST_SUITS).find((index) => !suitCalled(suitId(index + 1)));
  if (free === undefined) return notify(`There can be at most ${MOST_SUITS} test suits. Delete one first.`);
  const last = suits.at(-1);
  poseSuit(free + 1, { ...at, facing: last ? bearing(at, last) : towardsMiddle(at) });
  selectPieces([], []);
  select(suitId(free + 1));
  focus({ target: last ? suitId(last.number) : null });
}

export function putUnit(seat: number, unit: number, at: Point): void {
  const { desk } = benchNow();
  if (!findUnit(shownBattle(), placedId(seat, unit))) return notify('That unit is no longer in its army.');
  desk.change(unitPlaced(desk.scenario, seat, unit, { ...at, facing: towardsMiddle(at) }));
  selectPieces([], []);
  select(placedId(seat, unit));
}
