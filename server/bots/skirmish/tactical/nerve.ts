import { distance, nearestIn } from '#shared/geometry/measure';
import type { Battle, Morale, Unit } from '#shared/skirmish/battle';
import { canBeShaken } from '#shared/skirmish/morale/checks';
import { forceOf, sheetOf } from '#shared/skirmish/units';

/** The share of a unit that is as good as lost: in its own zone, from which it would flee, and far from that. */
const LOST: Record<Morale, { home: number; away: number }> = {
  steady: { home: 0.08, away: 0.03 },
  wavering: { home: 0.24, away: 0.1 },
  routed: { home: 0.75, away: 0.35 },
};

/** The share that one Morale Check is expected to cost. */
const AT_STAKE: Record<Morale, number> = { steady: 0.075, wavering: 0.26, routed: 0 };

export function shareLost(battle: Battle, unit: Unit): number {
  if (unit.morale === 'steady' && !canBeShaken(battle, unit)) return 0;
  const { home, away } = LOST[unit.morale];
  const gap = distance(unit.pose, nearestIn(forceOf(battle, unit.seat).zone, unit.pose));
  const runsHome = Math.ceil(gap / Math.max(1, sheetOf(battle, unit).move));
  return away + (home - away) / 2 ** runsHome;
}

export const shareAtStake = (battle: Battle, unit: Unit): number =>
  canBeShaken(battle, unit) ? AT_STAKE[unit.morale] : 0;
