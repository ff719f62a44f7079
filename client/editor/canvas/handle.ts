import type { Point3 } from '#shared/geometry/measure';
import type { Drag } from '../../table/input/gestures';
import type { Aim } from './aim';

/** Something on the table to drag. */
export interface Handle {
  look: 'size' | 'height' | 'turn' | 'corner' | 'new-corner' | 'move';
  at: Point3;
  /** A line is drawn to it from here. */
  stalk?: Point3;
  colour?: string;
  drag(from: Aim): Drag<Aim>;
}
