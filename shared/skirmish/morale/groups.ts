import { sum } from '../../engine/collections';
import type { Battle, Unit } from '../battle';
import type { BattleState } from '../play';
import { typeOf } from '../types/all';
import { isInPlay, sheetOf } from '../units';

/** The survivors of a unit's platoon or squadron, or else the unit alone. */
export function groupOf(battle: Battle, unit: Unit): Unit[] {
  const { group } = sheetOf(battle, unit);
  if (group === null) return [unit];
  return battle.units.filter(
    (other) => other.seat === unit.seat && isInPlay(other) && sheetOf(battle, other).group === group,
  );
}

/** What is added to a Morale Check (r.group-morale, r.ma-locations, r.mega). */
export function moraleIntegrity(battle: Battle, unit: Unit): number {
  const limbs = typeOf(battle, unit).locations === 'worn' ? Object.values(unit.limbs ?? {}) : [];
  return sum([...groupOf(battle, unit).map(({ integrity }) => integrity), ...limbs]);
}

/** morale.last-integrity */
export function noticeLastIntegrity(battle: BattleState, unit: Unit, before: number): void {
  const last = groupOf(battle, unit).find(({ integrity }) => integrity > 0);
  if (last && before > 1 && moraleIntegrity(battle, unit) === 1)
    battle.moraleDue.push({ unit: last.id, cause: 'last-integrity', about: unit.id });
}
