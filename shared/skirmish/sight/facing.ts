import { type Refusal, refuse } from '../../engine/refusal';
import { type Point, type Pose, snapFacing, within } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import type { CommandOf } from '../commands';
import { anySays, ask } from '../hooks/ask';
import type { Action } from '../play';
import { hasDone, record } from '../turn/budget';
import { nameOf } from '../units';
import { inArc } from './arc';

/** r.turret: the pose from which a unit's Sight Arc opens. */
export const sightPose = ({ pose, turret }: Unit): Pose =>
  turret === 0 ? pose : { ...pose, facing: snapFacing(pose.facing + turret) };

export const seesAllRound = (battle: Battle, unit: Unit): boolean => anySays(battle, unit, 'seesAllRound', {});

export const hasInArc = (battle: Battle, unit: Unit, point: Point): boolean =>
  inArc(sightPose(unit), point) || seesAllRound(battle, unit);

/** r.night: what stops a unit from seeing that far, if anything. */
export function tooDark(battle: Battle, unit: Unit, gap: number): string | undefined {
  const limit = ask(battle, unit, 'sightLimit', {}).find(({ value }) => !within(gap, value));
  return limit && `${limit.source}: Sight reaches ${limit.value}″`;
}

export const turretFacing = ({ pose }: Unit, heading: number): number => snapFacing(heading - pose.facing);

/** vehicle.turret */
export function turnTurret(battle: Battle, unit: Unit, { facing }: CommandOf<'turret'>): Action | Refusal {
  if (!anySays(battle, unit, 'hasTurret', {})) return refuse(`${nameOf(battle, unit)} has no turret.`);
  if (hasDone(unit, 'turned-turret')) return refuse(`${nameOf(battle, unit)} has turned its turret this turn.`);
  return {
    speed: 'free',
    take(play) {
      record(unit, 'turned-turret');
      unit.turret = turretFacing(unit, facing);
      play.emit({ type: 'turret', unit: unit.id, turret: unit.turret });
    },
  };
}
