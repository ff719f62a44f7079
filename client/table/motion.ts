import { MathUtils } from 'three';
import type { Pose } from '#shared/geometry/measure';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { MovedEvent } from '#shared/skirmish/events';
import { bodyOf, unitOf } from '#shared/skirmish/units';
import { useSettings } from '../session/settings';
import { progressOf, shownBattle, useStage, type Cue } from '../battle/stage';
import { onGround } from './ground';
import { dropped } from './surface';

/** A pose, and how the miniature leans in it, in radians. */
export interface Stance extends Pose {
  pitch: number;
  roll: number;
}

export const upright = (pose: Pose): Stance => ({ ...pose, pitch: 0, roll: 0 });

/** Where a miniature comes to rest: a wreck does not hang in the air. */
export const restOf = (battle: Battle, { status, pose }: Unit): Pose =>
  status === 'destroyed' ? dropped(battle, pose) : pose;

const turnOf = ({ from, to }: MovedEvent) => ((to.facing - from.facing + 540) % 360) - 180;

/** What a way of moving adds to the straight line from one pose to the next. */
type Manner = (move: MovedEvent, progress: number, height: number) => { lift: number; pitch: number; roll: number };

const swellAt = (progress: number) => Math.sin(progress * Math.PI);

const leanInto = ({ gait, distance }: MovedEvent, progress: number) =>
  distance > 0 ? swellAt(progress) * (gait === 'fall-back' ? -0.1 : 0.1) : 0;

const striding: Manner = (move, progress, height) => {
  const steps = Math.max(2, Math.round((move.distance / height) * 3));
  const stride = Math.sin(MathUtils.smoothstep(progress, 0, 1) * Math.PI * steps) * swellAt(progress);
  return {
    lift: Math.abs(stride) * Math.min(move.distance, height) * 0.05,
    pitch: leanInto(move, progress),
    roll: move.distance > 0 ? stride * 0.06 : 0,
  };
};

const leaping: Manner = (move, progress, height) => ({
  lift: swellAt(progress) * Math.min(height * 1.3, move.distance * 0.45),
  pitch: leanInto(move, progress),
  roll: 0,
});

/** It banks into a turn, and points its nose into a climb or a dive. */
const flying: Manner = (move, progress) => ({
  lift: 0,
  pitch: swellAt(progress) * Math.sign(move.from.y - move.to.y) * 0.3,
  roll: swellAt(progress) * MathUtils.clamp(-turnOf(move) / 100, -0.6, 0.6),
});

const gliding: Manner = () => ({ lift: 0, pitch: 0, roll: 0 });

function mannerOf(battle: Battle, unit: Unit, { gait }: MovedEvent): Manner {
  if (unit.altitude !== null) return flying;
  if (gait === 'boost') return leaping;
  const walks = bodyOf(battle, unit).shape === 'suit' && battle.terms.field.theatre !== 'space';
  return walks && gait !== 'carried' && gait !== 'shifted' ? striding : gliding;
}

export function underWay(battle: Battle, move: MovedEvent, progress: number): Stance {
  const { from, to, distance } = move;
  const unit = unitOf(battle, move.unit);
  const share = MathUtils.smoothstep(progress, 0, 1);
  const { lift, pitch, roll } = mannerOf(battle, unit, move)(move, progress, bodyOf(battle, unit).height);
  const spot = { x: MathUtils.lerp(from.x, to.x, share), z: MathUtils.lerp(from.z, to.z, share) };
  return {
    ...spot,
    // The straight way between two spots may run through a hill.
    y: Math.max(MathUtils.lerp(from.y, to.y, share) + lift, onGround(battle.terms.field, spot).y),
    facing: from.facing + turnOf(move) * (distance > 0 ? Math.min(1, progress * 3) : share),
    pitch,
    roll,
  };
}

function leanFor(unit: Unit, { event }: Cue, progress: number): number {
  const jolt = Math.sin(progress * Math.PI) * (1 - progress);
  if (event.type === 'integrity' && event.unit === unit.id && event.change < 0) return jolt * -0.4;
  if (event.type !== 'attack' || event.plan.attacker !== unit.id) return 0;
  return { melee: 0.5, shoot: -0.15, aimed: -0.1, splash: 0 }[event.plan.situation.mode] * jolt;
}

/** Where a miniature is at this instant of whatever is being acted out. */
export function stanceOf(unit: Unit): Stance {
  const [battle, { cue }] = [shownBattle(), useStage.getState()];
  const still = upright(restOf(battle, unit));
  if (!cue || useSettings.getState().reducedMotion) return still;
  const [{ event }, progress] = [cue, progressOf(cue)];
  if (event.type === 'moved' && event.unit === unit.id) return underWay(battle, event, progress);
  if (event.type === 'removed' && event.unit === unit.id) {
    return { ...still, y: MathUtils.lerp(unit.pose.y, still.y, progress ** 2) };
  }
  return { ...still, pitch: leanFor(unit, cue, progress) };
}
