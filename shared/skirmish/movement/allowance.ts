import { unique } from '../../engine/collections';
import type { Point } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import { degrees, signed } from '../figures';
import { anySays, whoSays } from '../hooks/ask';
import { degreesOff, HALF_ARC, withinDegrees } from '../sight/arc';
import { bodyOf, sheetOf } from '../units';
import { groundFor } from './footing';
import { crossings } from './passage';

export interface Allowance {
  /** 0 when turning uses the whole Move. */
  inches: number;
  reasons: string[];
}

export const SMALL_TURN = 90;

function turningCost(unit: Unit, to: Point): number {
  if (withinDegrees(unit.pose, to, HALF_ARC)) return 0;
  return withinDegrees(unit.pose, to, SMALL_TURN) ? 2 : 4;
}

const hobbledBy = (battle: Battle, unit: Unit): string[] =>
  anySays(battle, unit, 'ignoresDifficult', {}) ? [] : whoSays(battle, unit, 'hobbled', {});

function slowedBy(battle: Battle, unit: Unit, to: Point): string[] {
  const slows = anySays(battle, unit, 'ignoresDifficult', {}) ? ['dangerous'] : ['dangerous', 'difficult'];
  const slowing = crossings(battle, unit, to).filter(({ piece }) => slows.includes(groundFor(battle, unit, piece)));
  return unique([...slowing.map(({ piece }) => piece.name), ...hobbledBy(battle, unit)]);
}

/** r.move-measure */
function measured(battle: Battle, unit: Unit, inches: number, reasons: string[]): Allowance {
  if (battle.terms.options.moveMeasure === 'centre') return { inches, reasons };
  return {
    inches: inches + bodyOf(battle, unit).radius * 2,
    reasons: [...reasons, 'Plus a base: measured front to back'],
  };
}

/** r.move-floor, r.halving: how far a Move along this path may go. */
export function moveAllowance(battle: Battle, unit: Unit, to: Point): Allowance {
  const { move } = sheetOf(battle, unit);
  const turning = turningCost(unit, to);
  const turn = turning > 0 ? [`${signed(-turning)}: turning ${degrees(degreesOff(unit.pose, to))}`] : [];
  if (move <= turning) return { inches: 0, reasons: turn };

  const slowed = slowedBy(battle, unit, to);
  const left = (slowed.length > 0 ? move / 2 : move) - turning;
  const reasons = [
    ...(slowed.length > 0 ? [`Halved: ${slowed.join(', ')}`] : []),
    ...turn,
    ...(left < 1 ? ['Never less than 1'] : []),
  ];
  return measured(battle, unit, Math.max(1, left), reasons);
}

/** r.boost */
export function boostAllowance(battle: Battle, unit: Unit): Allowance {
  const boost = sheetOf(battle, unit).boost ?? 0;
  const halved = whoSays(battle, unit, 'boostHalved', {});
  if (halved.length === 0) return measured(battle, unit, boost, []);
  return measured(battle, unit, Math.floor(boost / 2), [`Halved: ${halved.join(', ')}`]);
}

/** Move after damage, with no regard to terrain or turning (r.fall-back). */
export const currentMove = (battle: Battle, unit: Unit): number =>
  sheetOf(battle, unit).move / (hobbledBy(battle, unit).length > 0 ? 2 : 1);
