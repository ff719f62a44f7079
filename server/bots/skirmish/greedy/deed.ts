import type { Unit } from '#shared/skirmish/battle';
import type { ActionCommand } from '#shared/skirmish/commands';
import type { Action } from '#shared/skirmish/play';

/** In points: enough that a unit does not shuffle about for nothing. */
export const EFFORT = 0.5;

/** An action that a unit is thinking of. */
export interface Deed {
  /** What starts it, which may be a free turn towards the target. */
  command: ActionCommand;
  speed: Action['speed'];
  /** What it should win at once, in points. */
  gain: number;
  /** The unit as it would be left. */
  after: Unit;
  /** Whom it Charges, if anyone. */
  foe?: Unit | undefined;
  /** For a course of two actions, the second. `gain` and `after` are then those of both. */
  sequel?: Deed & { by: Unit };
}
