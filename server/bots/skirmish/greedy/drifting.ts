import { isRefusal } from '#shared/engine/refusal';
import { ahead, nearestIn, type Point } from '#shared/geometry/measure';
import { driftRange, planAirDrift } from '#shared/skirmish/air/drift';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { anySays } from '#shared/skirmish/hooks/ask';
import { entersAtmosphere } from '#shared/skirmish/movement/travel';
import { HALF_ARC } from '#shared/skirmish/sight/arc';
import { comingDrift, type SpaceDrift } from '#shared/skirmish/space/drift-path';
import { isIndestructible } from '#shared/skirmish/terrain/structures';
import { typeOf } from '#shared/skirmish/types/all';
import { bodyOf, isAirborne, posed, sheetOf, unitOf } from '#shared/skirmish/units';
import { worthOfDamage } from './worth';

/** Shares of a unit's points: for having to fly on, for an action given up, and for the risk of burning up. */
const SHARE = { unableToHover: 0.015, stoppingShort: 0.06, atmosphere: 0.6 };

/** Rough chances that a hit gets through, and that what is in the way is still there although it Drifts too. */
const CHANCE = { unblocked: 0.6, stillThere: 0.4 };

/** Straight on first. */
export const SWERVES = [0, -1 / 3, 1 / 3, -2 / 3, 2 / 3, -0.99, 0.99].map((share) => share * HALF_ARC);

/** What the next Drift holds for a unit. */
export interface Lookout {
  /** The unit as it will start its next turn. */
  drifted: Unit;
  /** In points. */
  peril: number;
}

/** A spread of the points that an aircraft might Drift to. */
export function driftGoals(battle: Battle, unit: Unit): Point[] {
  const [least, most] = driftRange(battle, unit);
  // Just inside the limits, so that rounding leaves them legal.
  return SWERVES.flatMap((swerve) =>
    [least * 1.01, most * 0.99].map((inches) => ahead(unit.pose, unit.pose.facing + swerve, inches)),
  );
}

function inTheAir(battle: Battle, unit: Unit): Lookout {
  const { width, depth } = battle.terms.field;
  const [least] = driftRange(battle, unit);
  const table = { from: { x: 0, z: 0 }, to: { x: width, z: depth } };
  const { x, z } = nearestIn(table, ahead(unit.pose, unit.pose.facing, least), bodyOf(battle, unit).radius);
  const isClear = (goal: Point) => {
    const plan = planAirDrift(battle, unit, goal);
    return !isRefusal(plan) && !plan.collision;
  };
  const crashes = unit.altitude === 'low' && !driftGoals(battle, unit).some(isClear);
  const peril = crashes
    ? worthOfDamage(battle, unit, unit.integrity)
    : sheetOf(battle, unit).points * SHARE.unableToHover;
  return { drifted: posed(unit, { ...unit.pose, x, z }), peril };
}

function perilInSpace(battle: Battle, unit: Unit, { to, collision }: SpaceDrift): number {
  const { points } = sheetOf(battle, unit);
  if (entersAtmosphere(battle, unit, to)) return points * SHARE.atmosphere;
  if (!collision) return 0;
  const other = unitOf(battle, collision);
  const { integrity } = isIndestructible(battle.terms, collision) ? unit : other;
  const harm = typeOf(battle, unit).isSuit
    ? points * SHARE.stoppingShort
    : worthOfDamage(battle, unit, integrity) * CHANCE.unblocked;
  return other.drift === null ? harm : harm * CHANCE.stillThere;
}

export function lookAhead(battle: Battle, unit: Unit): Lookout {
  if (isAirborne(unit) && !anySays(battle, unit, 'hovers', {})) return inTheAir(battle, unit);
  const drift = comingDrift(battle, unit);
  return drift
    ? { drifted: posed(unit, drift.to), peril: perilInSpace(battle, unit, drift) }
    : { drifted: unit, peril: 0 };
}
