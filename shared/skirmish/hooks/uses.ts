import type { Unit } from '../battle';

/** One use of a rule that has only so many in a turn, or in a battle. */
export interface Use {
  of: string;
  per: 'turn' | 'battle';
}

const ledgerOf = (unit: Unit, { per }: Use) => (per === 'turn' ? unit.turn.used : unit.used);

export const usesLeft = (unit: Unit, use: Use, allowed = 1): number =>
  Math.max(0, allowed - ledgerOf(unit, use).filter((id) => id === use.of).length);

/** The use itself while any is left, so that a hook can answer with it. */
export const unspent = (unit: Unit, use: Use, allowed = 1): Use | false => usesLeft(unit, use, allowed) > 0 && use;

export function spend(unit: Unit, use: Use): void {
  ledgerOf(unit, use).push(use.of);
}
