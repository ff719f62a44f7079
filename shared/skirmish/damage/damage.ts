import type { Unit } from '../battle';
import type { Play } from '../play';
import { sheetOf } from '../units';
import { destroy } from './destruction';

export function dealDamage(play: Play, unit: Unit, amount: number, cause: string, attacker?: Unit): void {
  const battle = play.state;
  const excess = amount > unit.integrity && { overkill: amount - unit.integrity };
  unit.integrity = Math.max(0, unit.integrity - amount);
  battle.lastEventfulRound = battle.round;
  const by = attacker && { by: attacker.id };
  play.emit({ type: 'integrity', unit: unit.id, change: -amount, integrity: unit.integrity, cause, ...excess, ...by });
  if (unit.integrity === 0) destroy(play, unit, attacker);
  if (unit.integrity === 1) battle.moraleDue.push({ unit: unit.id, cause: 'last-integrity' });
}

export function repair(play: Play, unit: Unit, amount: number, cause: string): void {
  const change = Math.min(amount, sheetOf(play.state, unit).integrity - unit.integrity);
  unit.integrity += change;
  play.emit({ type: 'integrity', unit: unit.id, change, integrity: unit.integrity, cause });
}
