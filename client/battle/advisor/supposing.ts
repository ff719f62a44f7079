import type { Unit } from '#shared/skirmish/battle';
import type { BattleView } from '#shared/skirmish/prompts';
import type { UnitId } from '#shared/skirmish/terms';
import { angleBetween, distance } from '#shared/geometry/measure';
import { unitOf, withUnit } from '#shared/skirmish/units';

/** All in which a ghost can differ from its unit. */
export type Posture = Pick<Unit, 'pose' | 'altitude' | 'turret' | 'drift'>;

export const postureOf = ({ pose, altitude, turret, drift }: Posture): Posture => ({ pose, altitude, turret, drift });

/** The battle as it would be once a unit had done as its ghost has. */
export function supposing(battle: BattleView, id: UnitId, ghost: Posture | null): BattleView {
  if (!ghost) return battle;
  const unit = unitOf(battle, id);
  const moves = distance(unit.pose, ghost.pose) + angleBetween(unit.pose.facing, ghost.pose.facing) > 0;
  const turn = { ...unit.turn, moved: unit.turn.moved || moves };
  return withUnit(battle, { ...unit, ...postureOf(ghost), status: 'fielded', turn });
}
