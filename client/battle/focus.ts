import { create } from 'zustand';
import type { Point, Point3 } from '#shared/geometry/measure';
import type { RulerPoint } from '#shared/skirmish/ruler';
import type { UnitId } from '#shared/skirmish/terms';

export type Gait = 'move' | 'boost' | 'turn';
export type Layer = 'arcs' | 'ranges' | 'reach';

/** What this player is pointing at, trying out or measuring. None of it counts until it is confirmed. */
export interface Focus {
  selected: UnitId | null;
  hovered: UnitId | null;
  target: UnitId | null;
  /** The weapon whose ranges are drawn, or that a deploying unit will hold. */
  weapon: string | null;
  gait: Gait;
  /** Where the ghost is wanted. The rules may stop it short. */
  aim: Point | null;
  /** For a turn on the spot, or a deployment. */
  facing: number | null;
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

export const NO_GHOST = { aim: null, facing: null, dragging: false, placing: false } satisfies Partial<Focus>;

export const NO_FOCUS: Focus = {
  ...NO_GHOST,
  selected: null,
  hovered: null,
  target: null,
  weapon: null,
  gait: 'move',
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

export const useFocus = create<Focus>(() => NO_FOCUS);

export const focus = (changes: Partial<Focus>): void => useFocus.setState(changes);

export function select(unit: UnitId | null): void {
  if (unit === useFocus.getState().selected) return;
  focus({ ...NO_GHOST, selected: unit, target: null, weapon: null, gait: 'move', eyeView: false, recalled: null });
}
