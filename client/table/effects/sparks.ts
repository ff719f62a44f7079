import { range } from '#shared/engine/collections';
import { bearing, distance, type Point3, type Pose } from '#shared/geometry/measure';
import type { AttackPlan } from '#shared/skirmish/attack/attack';
import type { Battle } from '#shared/skirmish/battle';
import type { BattleEvent, MovedEvent } from '#shared/skirmish/events';
import { suitHeight } from '#shared/skirmish/scale';
import { bodyOf, findUnit, miniatureOf, unitOf } from '#shared/skirmish/units';
import { restOf, underWay } from '../motion';
import { between, outFrom } from '../overlays/drawing';

/** One soft blob of light or smoke. Every effect is a list of them, worked out afresh for each instant. */
export interface Spark {
  at: Point3;
  /** In shares of a suit's height. */
  size: number;
  colour: string;
  opacity: number;
  /** 1 adds light, and 0 covers like smoke. */
  glow: number;
}

/** Steady noise from -1 to 1, so that a spark keeps its course from frame to frame. */
const noise = (index: number, axis: number) => (Math.sin(index * 127.1 + axis * 311.7) * 43758.5453) % 1;

const scattered = ({ x, y, z }: Point3, index: number, spread: number, rise = 0): Point3 => ({
  x: x + noise(index + 1, 1) * spread,
  y: y + noise(index + 1, 2) * spread + rise,
  z: z + noise(index + 1, 3) * spread,
});

const light = (at: Point3, size: number, colour: string, opacity = 1): Spark => ({
  at,
  size,
  colour,
  opacity,
  glow: 1,
});
const smoke = (at: Point3, size: number, opacity: number): Spark => ({ at, size, colour: '#2b2a2c', opacity, glow: 0 });

const flare = (at: Point3, size: number, colour: string): Spark[] => [
  light(at, size, colour, 0.8),
  light(at, size / 2, '#ffffff'),
];

const chestOf = (pose: Point3, height: number): Point3 => ({ ...pose, y: pose.y + height * 0.68 });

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

function shell(from: Point3, to: Point3, time: number, height: number): Spark[] {
  const trail = range(50).map((puff) => {
    const age = 1 - puff / 49;
    const at = scattered(between(from, to, time * (1 - age)), puff, age * height * 0.08);
    return { ...smoke(at, 0.12 + age * 0.25, 0.7 * (1 - age * time)), colour: '#e4dfd6' };
  });
  return [...trail, ...flare(between(from, to, time), 0.45, '#ff8a24'), light(from, 1 - time, '#ffd98a', 1 - time)];
}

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

function burst(at: Point3, time: number, height: number, force: number): Spark[] {
  const spread = Math.sqrt(time) * height * force;
  return [
    ...range(24).map((puff) =>
      smoke(
        scattered(at, puff, spread * 0.4, time * height * force * 0.4),
        force * 0.9,
        0.5 * Math.sin(time * Math.PI),
      ),
    ),
    ...range(24).map((flame) => light(scattered(at, flame + 50, spread * 0.35), force * (1 - time), '#ff7a24', 0.7)),
    ...range(40).map((ember) =>
      light(scattered(at, ember + 100, spread, -time * time * height * 0.4), 0.07, '#ffe08a', 1 - time),
    ),
    light(at, force * 2.4 * (1 - time) ** 3, '#fff3d0'),
  ];
}

/** What is shot at may be a piece of terrain, which is hit as high up as a suit would be. */
function heightOf(battle: Battle, id: string): number {
  const unit = findUnit(battle, id);
  return unit ? bodyOf(battle, unit).height : suitHeight(battle.terms);
}

function attack(battle: Battle, plan: AttackPlan, from: Pose, to: Pose, time: number): Spark[] {
  const { weapon, situation, attacker, target } = plan;
  const [height, own] = [suitHeight(battle.terms), heightOf(battle, attacker)];
  const [muzzle, mark] = [
    outFrom(chestOf(from, own), bearing(from, to), own * 0.45),
    chestOf(to, heightOf(battle, target)),
  ];
  if (situation.mode === 'splash') return burst(mark, time, height, 0.3);
  if (weapon.kind === 'melee') return slash(from, to, time, height, weapon.class === 'beam' ? '#ff3d9a' : '#ff9a3d');
  if (weapon.class === 'beam') return beam(muzzle, mark, time);
  if (weapon.class === 'explosive') return shell(muzzle, mark, time, height);
  return tracers(muzzle, mark, time, weapon.dice === 'D6' ? 10 : weapon.dice * 2, height);
}

/** The flame, and a trail of vapour that shows the arc flown so far. */
function boost(battle: Battle, move: MovedEvent, time: number): Spark[] {
  const height = heightOf(battle, move.unit);
  const nozzleAt = (moment: number) => {
    const pose = underWay(battle, move, moment);
    return outFrom({ ...pose, y: pose.y + height * 0.62 }, pose.facing + 180, height * 0.22);
  };
  const [nozzle, thrust] = [nozzleAt(time), Math.sin(time * Math.PI)];
  const trail = range(70).map((puff): Spark => {
    const age = time * (1 - puff / 69);
    const at = scattered(nozzleAt(time - age), puff, age * height * 0.06, -height * 0.2);
    return { at, size: 0.16 + age * 0.3, colour: '#cfe8ff', opacity: thrust * (1 - age) * 0.3, glow: 0.3 };
  });
  const flame = range(16).map((step) => {
    const at = scattered(nozzle, step + Math.floor(time * 30), height * 0.04, -step * height * 0.035);
    return light(at, 0.4 - step * 0.018, '#66c2ff', thrust * 0.6);
  });
  return [...trail, ...flame];
}

/** An event's effect at a time from 0 to 1. */
export function sparksOf(battle: Battle, event: BattleEvent, time: number): Spark[] {
  const height = suitHeight(battle.terms);
  const chest = (unit: string) => chestOf(unitOf(battle, unit).pose, heightOf(battle, unit));
  if (event.type === 'attack') return attack(battle, event.plan, event.from, event.to, time);
  if (event.type === 'moved' && event.gait === 'boost') return boost(battle, event, time);
  if (event.type === 'integrity' && event.change < 0) return burst(chest(event.unit), time, height, 0.4);
  if (event.type === 'removed' && event.status === 'destroyed') return burst(chest(event.unit), time, height, 1.1);
  return [];
}

/** A still plume over each wreck, since a table at rest draws no frames. */
export function smokeOver(battle: Battle): Spark[] {
  const height = suitHeight(battle.terms);
  return battle.units
    .filter((unit) => unit.status === 'destroyed' && miniatureOf(battle, unit).family !== 'swarm')
    .map((unit) => restOf(battle, unit))
    .flatMap((pose) => [
      light({ ...pose, y: pose.y + height * 0.16 }, 0.4, '#ff6a1c', 0.7),
      ...range(12).map((puff) => {
        const drift = { ...pose, x: pose.x - puff * puff * height * 0.002 };
        return smoke(
          scattered(drift, puff, height * 0.06, height * (0.2 + puff * 0.06)),
          0.3 + puff * 0.035,
          0.3 - puff * 0.022,
        );
      }),
    ]);
}
