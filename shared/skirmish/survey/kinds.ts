import type { Seat } from '../../engine/game';
import type { Battle, Unit } from '../battle';
import { sheetOf } from '../units';

/** A side's units that start on the table, by kind. Units of a kind stand and move alike, so one answers for all. */
export function kindsOf(battle: Battle, seat: Seat, units = battle.units): [Unit, ...Unit[]][] {
  const kinds = new Map<string, [Unit, ...Unit[]]>();
  for (const unit of units.filter((each) => each.seat === seat && each.status !== 'aboard')) {
    const { profile, type, build, abilities, boost } = sheetOf(battle, unit);
    const key = [profile.id, type, build.base, boost, ...abilities.map(({ id }) => id)].join();
    kinds.set(key, [unit, ...(kinds.get(key) ?? [])]);
  }
  return [...kinds.values()];
}
