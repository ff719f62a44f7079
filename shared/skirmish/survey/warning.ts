import type { Point } from '../../geometry/measure';

export interface Warning {
  text: string;
  /** The rules refuse to start the battle. */
  stopsPlay: boolean;
  /** Its place among the scenario's sides, from 0. */
  side?: number;
  at?: Point;
}
