import { MathUtils } from 'three';
import type { Pose } from '#shared/geometry/measure';
import type { Unit } from '#shared/skirmish/battle';
import type { MovedEvent } from '#shared/skirmish/events';
import { suitHeight } from '#shared/skirmish/scale';
import { useSettings } from '../battle/settings';
import { progressOf, shownBattle, useStage, type Cue } from '../battle/stage';
import { onGround } from './ground';

/** A pose, and how the miniature leans in it, in radians. */
export interface Stance extends Pose {
  pitch: number;
  roll: number;
}

const turning = (from: number, to: number, share: number) => from + (((to - from + 540) % 360) - 180) * share;

export function underWay({ from, to, gait, distance }: MovedEvent, progress: number, height: number): Stance {
  const share = MathUtils.smoothstep(progress, 0, 1);
  const swell = Math.sin(progress * Math.PI);
  const stride = Math.sin(share * Math.PI * Math.max(2, Math.round((distance / height) * 3))) * swell;
  const flying = gait === 'boost';
  const lift = flying
    ? swell * Math.min(height * 1.3, distance * 0.45)
    : Math.abs(stride) * Math.min(distance, height) * 0.05;
  return {
    x: MathUtils.lerp(from.x, to.x, share),
    y: MathUtils.lerp(from.y, to.y, share) + lift,
    z: MathUtils.lerp(from.z, to.z, share),
    facing: turning(from.facing, to.facing, distance > 0 ? Math.min(1, progress * 3) : share),
    pitch: distance > 0 ? swell * (gait === 'fall-back' ? -0.1 : 0.1) : 0,
    roll: flying || distance === 0 ? 0 : stride * 0.06,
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
  const { cue } = useStage.getState();
  const still = { ...unit.pose, pitch: 0, roll: 0 };
  if (!cue || useSettings.getState().reducedMotion) return still;
  if (cue.event.type === 'moved' && cue.event.unit === unit.id) {
    const { terms } = shownBattle();
    const stance = underWay(cue.event, progressOf(cue), suitHeight(terms));
    // The straight way between two spots may run through a hill.
    return { ...stance, y: Math.max(stance.y, onGround(terms.field, stance).y) };
  }
  return { ...still, pitch: leanFor(unit, cue, progressOf(cue)) };
}
