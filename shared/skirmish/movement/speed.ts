import type { Battle, Unit } from '../battle';
import { signed } from '../figures';
import { ask } from '../hooks/ask';
import { sheetOf } from '../units';
import type { Pace } from './move-plan';

/** The sheet's figure as the unit's rules now have it, before damage, terrain and turning. 0 if it has none. */
export function speedOf(battle: Battle, unit: Unit, pace: Pace): { inches: number; reasons: string[] } {
  const base = sheetOf(battle, unit)[pace];
  if (base === null) return { inches: 0, reasons: [] };
  let [multiplied, added] = [base, 0];
  const reasons: string[] = [];
  for (const { source, value } of ask(battle, unit, 'speed', { pace })) {
    const { times = 1, plus = 0 } = value;
    multiplied *= times;
    added += plus;
    reasons.push(`${times === 1 ? signed(plus) : `×${times}`}: ${source}`);
  }
  return { inches: multiplied + added, reasons };
}
