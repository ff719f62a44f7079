import type { Battle, Unit } from '#shared/skirmish/battle';
import type { Pace } from '#shared/skirmish/movement/move-plan';
import type { Random } from '../../bot';
import type { Deed } from './deed';
import { type Step, stepsFor } from './footwork';
import { type Mind, mindOf } from './mind';
import { type Scales, scalesFor } from './stance';

/** How a bot goes about one unit's decision: where it thinks of going, and how it weighs where that leaves it. */
export interface Approach extends Scales {
  mind: Mind;
  stepsAt(paces: Pace[]): Step[];
  /** The Moves that might follow a first one. */
  furtherSteps?(moved: Unit): Step[];
  /** Corrects what a whole course is taken to gain, and how it leaves the unit. */
  review?(course: Deed): Deed;
}

export type Style = (battle: Battle, unit: Unit, luck: Random) => Approach;

export const greedily: Style = (battle, unit, luck) => {
  const mind = mindOf(battle, unit, luck);
  return { ...scalesFor(mind), mind, stepsAt: (paces) => stepsFor(mind, unit, paces) };
};
