import type { Point } from '#shared/geometry/measure';
import { flightHeight } from '#shared/skirmish/air/heights';
import type { AttackPlan } from '#shared/skirmish/attack/attack';
import type { Forecast } from '#shared/skirmish/attack/forecast';
import type { Altitude, Battle, Unit } from '#shared/skirmish/battle';
import type { Command } from '#shared/skirmish/commands';
import { surfaceHeight } from '#shared/skirmish/movement/levels';
import type { ChangeOf } from '#shared/skirmish/referee/changes';
import type { UnitId } from '#shared/skirmish/terms';
import { standingField } from '#shared/skirmish/terrain/standing';
import type { Focus } from '../focus';
import { type Posture, postureOf } from './supposing';

export type GhostRequest = { unit: UnitId } & Pick<
  Focus,
  'mode' | 'aim' | 'facing' | 'weapon' | 'placing' | 'altitude' | 'drift'
>;

/** A base that a Bombing Run crosses. */
export interface Bombed {
  target: UnitId;
  friendly: boolean;
  plan: AttackPlan;
  odds: Forecast;
}

/** A ghost, and what is to be said about it. */
export interface Sketch extends Posture {
  /** The unit could not stand here at all. */
  illegal: boolean;
  verb: string;
  figures: string;
  reasons: string[];
  warnings: string[];
  /** How the fights or the rolls that it starts are likely to go. */
  outlook: string[];
  /** Why the ghost has stopped short of the pointer. */
  limit: string | null;
  /** The player may swing it left and right. */
  turns: boolean;
  /** The altitudes that it may arrive at, if that is the player's choice. */
  altitudes: Altitude[] | null;
  choosesDrift: boolean;
  /** The unit or piece that it flies into. */
  collision: string | undefined;
  bombed: Bombed[];
  command: Command | ChangeOf<'place'>;
  /** Why it cannot be confirmed. */
  refused: string | null;
}

export const blankFor = (unit: Unit): Omit<Sketch, 'verb' | 'command'> => ({
  ...postureOf(unit),
  ...{ illegal: false, turns: false, choosesDrift: false, figures: '', collision: undefined },
  ...{ reasons: [], warnings: [], outlook: [], bombed: [], limit: null, altitudes: null, refused: null },
});

export function illegalAt(battle: Battle, altitude: Altitude | null, { x, z }: Point, facing: number, refused: string) {
  const y = Math.max(flightHeight(battle, altitude), surfaceHeight(standingField(battle), { x, z }));
  return { pose: { x, y, z, facing }, altitude, illegal: true, refused };
}
