import { unique } from '../../engine/collections';
import type { Point } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import { degrees, signed } from '../figures';
import { anySays, whoSays } from '../hooks/ask';
import { degreesOff, HALF_ARC, withinDegrees } from '../sight/arc';
import { bodyOf, isAirborne } from '../units';
import { groundFor, isRough } from './footing';
import { crossings } from './passage';
import { speedOf } from './speed';

export interface Allowance {
  /** 0 when turning uses the whole Move. */
  inches: number;
  reasons: string[];
}

export const SMALL_TURN = 90;
export const SMALL_TURN_COSTS = { usual: 2, wide: 3 };

/** move.rotate-90, move.rotate-180: what the small turn costs. The large one costs twice that. */
function smallTurnCost(battle: Battle, unit: Unit): number {
  if (anySays(battle, unit, 'turnsFree', {})) return 0;
  const cost = SMALL_TURN_COSTS[anySays(battle, unit, 'turnsWide', {}) ? 'wide' : 'usual'];
  return cost * (anySays(battle, unit, 'turningDoubled', {}) ? 2 : 1);
}

function turningCost(battle: Battle, unit: Unit, to: Point, lateTurn: number): number {
  if (withinDegrees(unit.pose, to, HALF_ARC - lateTurn)) return 0;
  return smallTurnCost(battle, unit) * (withinDegrees(unit.pose, to, SMALL_TURN - lateTurn) ? 1 : 2);
}

function turnInWords(battle: Battle, unit: Unit, cost: number, angle: number): string {
  const doubled = whoSays(battle, unit, 'turningDoubled', {}).map((source) => `, doubled for ${source}`);
  return `${signed(-cost)}: turning ${degrees(angle)}${doubled.join('')}`;
}

const hobbledBy = (battle: Battle, unit: Unit): string[] =>
  anySays(battle, unit, 'ignoresDifficult', {}) ? [] : whoSays(battle, unit, 'hobbled', {});

/** r.halving, r.engine: the share of its Move that a unit keeps along a path, and why. */
export function slowing(battle: Battle, unit: Unit, to: Point): { share: number; reasons: string[] } {
  const unslowed = anySays(battle, unit, 'ignoresDifficult', {});
  const slows = unslowed ? ['dangerous'] : ['dangerous', 'difficult'];
  const ground = isAirborne(unit)
    ? []
    : crossings(battle, unit, to, isRough).filter(({ piece }) => slows.includes(groundFor(battle, unit, piece)));
  const causes = unique([...ground.map(({ piece }) => piece.name), ...hobbledBy(battle, unit)]).join(', ');
  if (!causes) return { share: 1, reasons: [] };
  const isQuartered = ground.length > 0 && !unslowed && anySays(battle, unit, 'crippled', {});
  return isQuartered
    ? { share: 1 / 4, reasons: [`Quartered: ${causes}`] }
    : { share: 1 / 2, reasons: [`Halved: ${causes}`] };
}

/** r.move-measure */
function measured(battle: Battle, unit: Unit, inches: number, reasons: string[]): Allowance {
  if (battle.terms.options.moveMeasure === 'centre') return { inches, reasons };
  return {
    inches: inches + bodyOf(battle, unit).radius * 2,
    reasons: [...reasons, 'Plus a base: measured front to back'],
  };
}

/** r.move-floor: how far a Move, or Flank Speed, along this path may go. An aircraft may add a turn at the end. */
export function moveAllowance(
  battle: Battle,
  unit: Unit,
  to: Point,
  pace: 'move' | 'flank' = 'move',
  lateTurn = 0,
): Allowance {
  const { inches: move, reasons: hastened } = speedOf(battle, unit, pace);
  const turning = turningCost(battle, unit, to, lateTurn);
  const turn = turning > 0 ? [turnInWords(battle, unit, turning, degreesOff(unit.pose, to) + lateTurn)] : [];
  if (move <= turning) return { inches: 0, reasons: turn };

  const slowed = slowing(battle, unit, to);
  const left = move * slowed.share - turning;
  return measured(battle, unit, Math.max(1, left), [
    ...hastened,
    ...slowed.reasons,
    ...turn,
    ...(left < 1 ? ['Never less than 1'] : []),
  ]);
}

/** r.boost */
export function boostAllowance(battle: Battle, unit: Unit): Allowance {
  const { inches: boost, reasons } = speedOf(battle, unit, 'boost');
  const halved = whoSays(battle, unit, 'boostHalved', {});
  if (halved.length === 0) return measured(battle, unit, boost, reasons);
  return measured(battle, unit, Math.floor(boost / 2), [...reasons, `Halved: ${halved.join(', ')}`]);
}

/** Move after damage, with no regard to terrain or turning (r.fall-back). */
export const currentMove = (battle: Battle, unit: Unit): number =>
  unit.altitude === 'landed' ? 0 : speedOf(battle, unit, 'move').inches / (hobbledBy(battle, unit).length > 0 ? 2 : 1);
