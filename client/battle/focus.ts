import { create } from 'zustand';
import type { Point, Point3 } from '#shared/geometry/measure';
import type { Altitude } from '#shared/skirmish/battle';
import type { Pace } from '#shared/skirmish/movement/move-plan';
import type { RulerPoint } from '#shared/skirmish/ruler';
import type { UnitId } from '#shared/skirmish/terms';

/** What pointing at the table does with the selected unit. */
export type Mode = Pace | 'turn' | 'turret' | 'bomb-run' | 'terrain';
export type Layer = 'arcs' | 'ranges' | 'reach';

/** What this player is pointing at, trying out or measuring. None of it counts until it is confirmed. */
export interface Focus {
  selected: UnitId | null;
  /** This and the target are pieces while terrain is being shot at. */
  hovered: UnitId | null;
  target: UnitId | null;
  /** The weapon whose ranges are drawn, that a deploying unit will hold, or that a bomber will drop. */
  weapon: string | null;
  mode: Mode;
  /** Where the ghost is wanted. The rules may stop it short. */
  aim: Point | null;
  /** The heading of a turn, a turret or a Bombing Run, or the way that a unit ends up facing. */
  facing: number | null;
  /** How a unit that is being placed arrives. Null leaves it to the rules. */
  altitude: Altitude | null;
  drift: number | 'stopped' | null;
  dragging: boolean;
  /** The ghost is for the players to put down by agreement, outside the rules. */
  placing: boolean;
  pointer: Point3 | null;
  tool: 'play' | 'ruler' | 'ping';
  ruler: RulerPoint[];
  /** The ruler's loose end, which follows the pointer. */
  rulerEnd: RulerPoint | null;
  pinned: RulerPoint[][];
  ping: { at: Point3; count: number } | null;
  layers: Record<Layer, boolean>;
  sightField: 'unit' | 'enemies' | null;
  eyeView: boolean;
  /** The place in the log of the line that is being looked at again. */
  recalled: number | null;
}

export const NO_GHOST = {
  aim: null,
  facing: null,
  altitude: null,
  drift: null,
  dragging: false,
  placing: false,
} satisfies Partial<Focus>;

export const NO_FOCUS: Focus = {
  ...NO_GHOST,
  selected: null,
  hovered: null,
  target: null,
  weapon: null,
  mode: 'move',
  pointer: null,
  tool: 'play',
  ruler: [],
  rulerEnd: null,
  pinned: [],
  ping: null,
  layers: { arcs: true, ranges: false, reach: true },
  sightField: null,
  eyeView: false,
  recalled: null,
};

export const isPace = (mode: Mode): mode is Pace => mode === 'move' || mode === 'boost' || mode === 'flank';

export const useFocus = create<Focus>(() => NO_FOCUS);

export const focus = (changes: Partial<Focus>): void => useFocus.setState(changes);

export function select(unit: UnitId | null): void {
  if (unit === useFocus.getState().selected) return;
  focus({ ...NO_GHOST, selected: unit, target: null, weapon: null, mode: 'move', eyeView: false, recalled: null });
}
