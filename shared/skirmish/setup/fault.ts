import type { Refusal } from '../../engine/refusal';
import type { Point } from '../../geometry/measure';

/** Why a scenario cannot be played, and where to look. */
export interface Fault extends Refusal {
  /** Its place among the scenario's sides, from 0. */
  side?: number;
  at?: Point;
}
