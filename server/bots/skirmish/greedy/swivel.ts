import { isRefusal } from '#shared/engine/refusal';
import { bearing, type Point, snapFacing } from '#shared/geometry/measure';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { anySays } from '#shared/skirmish/hooks/ask';
import { whyRooted } from '#shared/skirmish/movement/actions';
import { turnTurret } from '#shared/skirmish/sight/facing';
import { isStopped } from '#shared/skirmish/space/space-rules';
import type { Deed } from './deed';
import { rehearse } from './imagine';

export type Swivel = Pick<Deed, 'command' | 'after'>;

export const swivelsFreely = (battle: Battle, unit: Unit): boolean =>
  anySays(battle, unit, 'hasTurret', {}) || isStopped(battle, unit);

/** The rules allow any number of free turns. One a turn is enough, and cannot go on for ever. */
export const hasHadFreeTurn = (battle: Battle, unit: Unit): boolean => isStopped(battle, unit) && unit.turn.moved;

export function turretTo(battle: Battle, unit: Unit, facing: number): Swivel | undefined {
  const command = { type: 'turret', unit: unit.id, facing } as const;
  if (isRefusal(turnTurret(battle, unit, command))) return undefined;
  const after = rehearse(battle, unit, (play, double) => {
    const action = turnTurret(battle, double, command);
    if (!isRefusal(action)) action.take(play);
  });
  return { command, after };
}

/** A way to bring a point into the Sight Arc that costs no action. */
export function swivelTo(battle: Battle, unit: Unit, at: Point): Swivel | undefined {
  if (!swivelsFreely(battle, unit)) return undefined;
  const turret = turretTo(battle, unit, bearing(unit.pose, at));
  if (turret || !isStopped(battle, unit) || hasHadFreeTurn(battle, unit) || whyRooted(battle, unit)) return turret;
  const facing = snapFacing(bearing(unit.pose, at) - unit.turret);
  const after = { ...unit, pose: { ...unit.pose, facing }, turn: { ...unit.turn, moved: true } };
  return { command: { type: 'turn', unit: unit.id, facing }, after };
}
