import { distance, nearestIn } from '#shared/geometry/measure';
import type { Battle, Morale, Unit } from '#shared/skirmish/battle';
import { canBeShaken } from '#shared/skirmish/morale/checks';
import { commandersOf } from '#shared/skirmish/orders/command-points';
import { hasInArc } from '#shared/skirmish/sight/facing';
import { forceOf, sheetOf } from '#shared/skirmish/units';
import { WEIGHT } from './weights';

/** The share of a unit that is as good as lost: in its own zone, where it would flee, and far from it. */
const LOST: Record<Morale, { home: number; away: number }> = {
  steady: { home: 0.08, away: 0.03 },
  wavering: { home: 0.24, away: 0.1 },
  routed: { home: 0.75, away: 0.35 },
};

export function shareLost(battle: Battle, unit: Unit): number {
  const { home, away } = LOST[unit.morale];
  const gap = distance(unit.pose, nearestIn(forceOf(battle, unit.seat).zone, unit.pose));
  const nearness = gap === 0 ? 1 : 0.5 ** Math.ceil(gap / Math.max(1, sheetOf(battle, unit).move));
  return WEIGHT.morale * (canBeShaken(battle, unit) || unit.morale !== 'steady' ? away + (home - away) * nearness : 0);
}

/** The share that one failed Morale Check would cost it. */
export const shareAtStake = (battle: Battle, unit: Unit): number =>
  unit.morale === 'routed' || !canBeShaken(battle, unit) ? 0 : WEIGHT.morale * (unit.morale === 'steady' ? 0.1 : 0.35);

export const looksToCommander = (battle: Battle, unit: Unit): boolean =>
  !sheetOf(battle, unit).commander && commandersOf(battle, unit.seat).some(({ pose }) => hasInArc(battle, unit, pose));
