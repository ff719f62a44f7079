import type { Pose } from '#shared/geometry/measure';
import type { BattleView } from '#shared/skirmish/prompts';
import type { UnitId } from '#shared/skirmish/terms';

/** The battle as it would be once a unit had moved to its ghost. */
export function supposing(battle: BattleView, id: UnitId, pose: Pose | null): BattleView {
  if (!pose) return battle;
  const units = battle.units.map((unit) =>
    unit.id === id ? { ...unit, pose, status: 'fielded' as const, turn: { ...unit.turn, moved: true } } : unit,
  );
  return { ...battle, units };
}
