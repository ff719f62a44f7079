import { create } from 'zustand';
import { present } from '#shared/engine/present';
import { snap, snapFacing, type Point } from '#shared/geometry/measure';
import { useFocus } from '../../battle/focus';
import type { Bench } from '../bench';
import { TURN_STEP } from '../commands';
import { useEditor } from '../state';

export interface Pixel {
  x: number;
  y: number;
}

/** What only the table needs to know of the pointer. */
interface Pointing {
  bench: Bench | null;
  /** The place of the piece under it. */
  hovered: number | null;
  overHandle: boolean;
  /** The arrow keys moved it last. */
  byKeys: boolean;
  /** Opposite corners of the box that is being drawn. */
  box: [Pixel, Pixel] | null;
  /** Esc clears this, and the drag then does nothing more. */
  dragging: boolean;
}

export const NOT_POINTING: Pointing = {
  bench: null,
  hovered: null,
  overHandle: false,
  byKeys: false,
  box: null,
  dragging: false,
};

export const usePointing = create<Pointing>(() => NOT_POINTING);

/** A gesture reads this at each step, as another player may change the table under it. */
export const benchNow = (): Bench => present(usePointing.getState().bench, 'a table being edited');

export const GRID = 0.5;

const stepped = (value: number, step: number, free: boolean) =>
  useEditor.getState().snapping && !free ? Math.round(value / step) * step : value;

export const onGrid = (inches: number, free = false): number => snap(stepped(inches, GRID, free));

export const pointOnGrid = ({ x, z }: Point, free = false): Point => ({ x: onGrid(x, free), z: onGrid(z, free) });

export const onDial = (degrees: number, free = false): number => snapFacing(stepped(degrees, TURN_STEP, free));

export const isMeasuring = (): boolean => useFocus.getState().tool === 'ruler';
