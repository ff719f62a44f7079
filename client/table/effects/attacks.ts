import { range } from '#shared/engine/collections';
import { bearing, distance, type Point3, type Pose } from '#shared/geometry/measure';
import { Ray, Vector3 } from 'three';
import { isShot, type AttackPlan } from '#shared/skirmish/attack/attack';
import type { Battle } from '#shared/skirmish/battle';
import { suitHeight } from '#shared/skirmish/scale';
import { isPieceId } from '#shared/skirmish/terrain/structures';
import { bodyOf, sheetOf } from '#shared/skirmish/units';
import { hasTag } from '#shared/skirmish/weapons';
import { between, outFrom } from '../overlays/drawing';
import { terrainHit } from '../surface';
import { burst, impact } from './blasts';
import { flare, light, raised, resized, scattered, smoke, type Spark } from './spark';

/** The way that something flies, from 0 to 1. */
type Path = (share: number) => Point3;

/** A piece's size is as it stands on the table, at any scale. */
export const heightOf = (battle: Battle, id: string, pose: Pose): number =>
  isPieceId(id) ? sheetOf(battle, { id }).build.height : bodyOf(battle, { id, pose }).height;

export const chestOf = (battle: Battle, id: string, pose: Pose): Point3 =>
  raised(pose, heightOf(battle, id, pose) * 0.68);

/** A piece is hit on the wall that faces the shot, as its middle is out of sight. */
function markOn(battle: Battle, id: string, pose: Pose, from: Point3): Point3 {
  const chest = chestOf(battle, id, pose);
  if (!isPieceId(id)) return chest;
  const origin = new Vector3().copy(from);
  const hit = terrainHit(battle, new Ray(origin, new Vector3().copy(chest).sub(origin).normalize()));
  return hit && distance(from, hit) < distance(from, chest) ? between(from, hit, 0.98) : chest;
}

function beam(from: Point3, to: Point3, time: number): Spark[] {
  const [head, strength] = [Math.min(1, time * 4), Math.min(1, (1 - time) * 2.5)];
  const ray = range(220).flatMap((step) => {
    const at = between(from, to, (head * step) / 219);
    return [light(at, 0.2 * strength, '#ff3d9a', 0.4), light(at, 0.08 * strength, '#ffffff', 0.8)];
  });
  return [...ray, ...[from, between(from, to, head)].flatMap((end) => flare(end, 0.7 * strength, '#ff3d9a'))];
}

function tracers(from: Point3, to: Point3, time: number, rounds: number, height: number): Spark[] {
  return range(rounds).flatMap((round) => {
    const flown = time * 2.2 - (round / rounds) * 1.2;
    if (flown < 0 || flown > 1) return [];
    const end = scattered(to, round, height * 0.12);
    // A streak is as long at any range, and its orange edge shows against a pale mat.
    const gap = (height * 0.025) / Math.max(height, distance(from, to));
    const tail = range(20).flatMap((step) => {
      const [at, left] = [between(from, end, Math.max(0, flown - step * gap)), 1 - step / 20];
      return [{ ...light(at, 0.13 * left, '#ff7a1c', left), glow: 0.3 }, light(at, 0.06 * left, '#fff3d0', left)];
    });
    return flown < 0.2 ? [...tail, ...flare(from, 0.5, '#ffb347')] : tail;
  });
}

function shell(path: Path, time: number, height: number): Spark[] {
  const trail = range(80).map((puff) => {
    const age = 1 - puff / 79;
    const at = scattered(path(time * (1 - age)), puff, age * height * 0.08);
    return { ...smoke(at, 0.12 + age * 0.25, 0.7 * (1 - age * time)), colour: '#e4dfd6' };
  });
  return [...trail, ...flare(path(time), 0.45, '#ff8a24'), light(path(0), 1 - time, '#ffd98a', 1 - time)];
}

const lobbed =
  (from: Point3, to: Point3, height: number): Path =>
  (share) =>
    raised(between(from, to, share), 4 * share * (1 - share) * Math.max(height * 1.5, distance(from, to) * 0.4));

/** One bomb, which falls until time 1 and has burst by time 2. */
export function bomb(from: Point3, to: Point3, time: number, height: number): Spark[] {
  if (time < 0 || time > 2) return [];
  if (time > 1) return burst(to, time - 1, height, 0.55);
  const at = { ...between(from, to, time), y: between(from, to, time ** 2).y };
  return [
    light(at, 0.34, '#ffffff', 0.35),
    ...range(4).map((step) => smoke(raised(at, step * height * 0.035), 0.2, 1)),
  ];
}

const bombsOn = (mark: Point3, time: number, height: number): Spark[] =>
  range(3).flatMap((each) => {
    const end = scattered(mark, each, height * 0.15);
    return bomb(raised(end, height * 1.2), end, time * 2.6 - each * 0.3, height);
  });

/** A blade that cuts down and across, and the fading fan that its edge leaves. */
function slash(from: Pose, to: Pose, time: number, height: number, colour: string): Spark[] {
  const [swung, strength] = [Math.min(1, time * 1.6), Math.min(1, (1 - time) * 4)];
  const onBlade = (sweep: number, share: number): Point3 => ({
    ...outFrom(from, bearing(from, to) + (sweep - 0.5) * 130, height * (0.35 + share * 0.75)),
    y: from.y + height * (0.7 + (0.55 - sweep) * (0.2 + share * 0.7)),
  });
  const fan = range(40)
    .filter((step) => step * 0.015 < swung)
    .flatMap((step) =>
      [0.7, 0.8, 0.9, 1].map((share) =>
        light(onBlade(swung - step * 0.015, share), 0.14, colour, (1 - step / 40) * strength * share ** 4 * 0.4),
      ),
    );
  const blade = range(30).map((step) => onBlade(swung, step / 29));
  return [
    ...fan,
    ...blade.map((at) => light(at, 0.16, colour, strength * 0.6)),
    ...blade.map((at) => light(at, 0.06, '#ffffff', strength)),
  ];
}

export function attackSparks(battle: Battle, plan: AttackPlan, from: Pose, to: Pose, time: number): Spark[] {
  const { weapon, situation, attacker, target } = plan;
  const [height, { radius, height: own }] = [suitHeight(battle.terms), bodyOf(battle, { id: attacker, pose: from })];
  const muzzle = outFrom(chestOf(battle, attacker, from), bearing(from, to), radius * 0.9);
  const mark = markOn(battle, target, to, muzzle);
  const size = Math.max(0.5, Math.min(1.5, own / height));

  if (situation.mode === 'splash') {
    if (situation.cause !== 'collision') return burst(mark, time, height, 0.3);
    const { radius: rim } = bodyOf(battle, { id: target, pose: to });
    return impact(isPieceId(target) ? mark : outFrom(mark, bearing(to, from), rim * 0.8), time, height);
  }
  if (weapon.kind === 'melee')
    return resized(slash(from, to, time, height * size, weapon.class === 'beam' ? '#ff3d9a' : '#ff9a3d'), size);
  if (hasTag(weapon, 'bomb')) return bombsOn(mark, time, height);
  if (isShot(situation) && situation.volley) return shell(lobbed(muzzle, mark, height), time, height);
  if (weapon.class === 'beam') return resized(beam(muzzle, mark, time), size);
  if (weapon.class === 'explosive') return shell((share) => between(muzzle, mark, share), time, height);
  return resized(tracers(muzzle, mark, time, weapon.dice === 'D6' ? 10 : weapon.dice * 2, height), Math.max(0.7, size));
}
