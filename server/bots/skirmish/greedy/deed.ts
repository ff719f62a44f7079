import type { Point } from '#shared/geometry/measure';
import type { Unit } from '#shared/skirmish/battle';
import type { ActionCommand } from '#shared/skirmish/commands';
import type { Action } from '#shared/skirmish/play';
import type { Random } from '../../bot';
import type { Judge } from './judge';

/** An action that a unit is thinking of. */
export interface Deed {
  command: ActionCommand;
  speed: Action['speed'];
  /** What it should win at once, in points. */
  gain: number;
  /** The unit as it would be left. */
  after: Unit;
}

/** All that one unit has in mind during one decision. */
export interface Mind {
  judge: Judge;
  /** The nearest first. */
  enemies: Unit[];
  ground: (at: Point) => number;
  luck: Random;
}
