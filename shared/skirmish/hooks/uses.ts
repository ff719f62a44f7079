import type { Unit } from '../battle';

/** One use of a rule that has only so many in a turn, or in a battle. */
export interface Use {
  of: string;
  per: 'turn' | 'battle';
}

const ledgerOf = (unit: Unit, { per }: Use) => (per === 'turn' ? unit.turn.used : unit.used);

/** The use itself while any is left, so that a hook can answer with it. */
export const unspent = (unit: Unit, use: Use, allowed = 1): Use | false =>
  ledgerOf(unit, use).filter((id) => id === use.of).length < allowed && use;

export function spend(unit: Unit, use: Use): void {
  ledgerOf(unit, use).push(use.of);
}
