import { range, rankedBy } from '../../engine/collections';
import { isRefusal } from '../../engine/refusal';
import { distance, type Point, type Rectangle, snapPoint, within } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import { perchOf } from '../movement/footing';
import type { DeployPrompt } from '../prompts';
import { comingDrift } from '../space/drift-path';
import { bodyOf, friendsOf, unitOf, withUnit } from '../units';
import { barredSpots } from './barred-spots';
import { type Placement, planPlacement } from './plan';
import { enemyGround } from './request';
import { boundsOf, gapFrom } from './surround';

function spotsIn({ from, to }: Rectangle, radius: number): Point[] {
  const line = (low: number, high: number) => {
    const room = high - low - radius * 2;
    const steps = Math.max(1, Math.min(80, Math.ceil(room / (radius / 2))));
    return room < 0 ? [] : range(steps + 1).map((step) => low + radius + (room * step) / steps);
  };
  return line(from.x, to.x).flatMap((x) => line(from.z, to.z).map((z) => snapPoint({ x, z })));
}

function candidates(battle: Battle, prompt: DeployPrompt, unit: Unit): Point[] {
  const { near } = prompt;
  const { radius } = bodyOf(battle, unit);
  return spotsIn(boundsOf(prompt, radius), radius).filter((at) => !near || within(gapFrom(near, at), near.reach));
}

function placer(battle: Battle, prompt: DeployPrompt, unit: Unit): (at: Point) => Placement | undefined {
  // Only deployment asks about the same spots again and again.
  const isBarred = prompt.purpose === 'deploy' ? barredSpots(battle, unit) : undefined;
  return (at) => {
    if (isBarred?.(at)) return undefined;
    const placement = planPlacement(battle, prompt, { unit: unit.id, at, facing: prompt.facing });
    return isRefusal(placement) ? undefined : placement;
  };
}

export const hasRoom = (battle: Battle, prompt: DeployPrompt, unit: Unit): boolean =>
  candidates(battle, prompt, unit).some(placer(battle, prompt, unit));

export const isCramped = (battle: Battle, prompt: DeployPrompt): boolean =>
  !prompt.units.some((id) => hasRoom(battle, prompt, unitOf(battle, id)));

/** In space, a unit whose first Drift would run into something starts stopped. */
function outOfHarmsWay(battle: Battle, unit: Unit, placement: Placement): Placement {
  const placed: Unit = { ...unit, status: 'fielded', carrier: null, pose: placement.pose, drift: placement.drift };
  return comingDrift(withUnit(battle, placed), placed)?.collision ? { ...placement, drift: null } : placement;
}

/** A sensible place: towards the enemy, with elbow room, and on safe ground if there is any. */
export function goodPlacement(battle: Battle, prompt: DeployPrompt, unit: Unit): Placement | undefined {
  const { radius } = bodyOf(battle, unit);
  const enemy = enemyGround(battle, unit.seat);
  const friends = friendsOf(battle, unit).map((friend) => bodyOf(battle, friend));
  const elbowRoom = (at: Point) =>
    friends.reduce((least, friend) => Math.min(least, distance(friend.pose, at) + radius - friend.radius), radius * 3);

  const tryAt = placer(battle, prompt, unit);
  let fallback: Placement | undefined;
  for (const at of rankedBy(candidates(battle, prompt, unit), (spot) => elbowRoom(spot) * 8 - distance(spot, enemy))) {
    const placement = tryAt(at);
    if (!placement) continue;
    if (!placement.danger && !perchOf(battle, { ...unit, pose: placement.pose, altitude: placement.altitude }))
      return outOfHarmsWay(battle, unit, placement);
    fallback ??= placement;
  }
  return fallback && outOfHarmsWay(battle, unit, fallback);
}

/** The prompt, widened if bases or terrain have left no room in it, so that play can always go on. */
export function withRoomFor(battle: Battle, prompt: DeployPrompt, unit: Unit): DeployPrompt | undefined {
  const { width, depth } = battle.terms.field;
  const {
    zone: { from, to },
    near,
  } = prompt;
  const [step, most] = [Math.ceil(bodyOf(battle, unit).radius * 2), Math.max(width, depth)];
  function widened(more: number): DeployPrompt {
    const zone = {
      from: { x: Math.max(0, from.x - more), z: Math.max(0, from.z - more) },
      to: { x: Math.min(width, to.x + more), z: Math.min(depth, to.z + more) },
    };
    return { ...prompt, zone, near: near && { ...near, reach: near.reach + more } };
  }

  // A search that fails is slow, so the steps grow, and a table with no room at all is found out early.
  for (let more = 0; more < most; more += Math.max(step, Math.floor(more / 2))) {
    if (hasRoom(battle, widened(more), unit)) return widened(more);
    if (more === step && !hasRoom(battle, widened(most), unit)) return undefined;
  }
  return widened(most);
}
