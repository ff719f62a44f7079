import { range, rankedBy, sum } from '../../engine/collections';
import type { Seat } from '../../engine/game';
import { isRefusal } from '../../engine/refusal';
import { centreOf, distance, type Point, type Rectangle, snap, within } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import { counted } from '../figures';
import { planPlacement } from '../placing/plan';
import { placementFrame } from '../placing/request';
import { bodyOf, forceOf } from '../units';
import { kindsOf } from './kinds';
import type { Warning } from './warning';

const STEPS_ACROSS_A_BASE = 8;

/** Row by row from a corner, so that bases are packed close. */
function* spotsIn({ from, to }: Rectangle, radius: number): Generator<Point> {
  const line = (low: number, high: number) => {
    const [room, step] = [high - low - radius * 2, (radius * 2) / STEPS_ACROSS_A_BASE];
    return room < 0 ? [] : range(Math.ceil(room / step) + 1).map((n) => low + radius + Math.min(room, n * step));
  };
  const columns = line(from.x, to.x);
  for (const z of line(from.z, to.z)) for (const x of columns) yield { x, z };
}

/** How many of the units the rules let into the zone, when the widest go first. */
function fitting(battle: Battle, zone: Rectangle, kinds: [Unit, ...Unit[]][], taken: Base[]): number {
  const bases = [...taken];
  for (const kind of rankedBy(kinds, ([unit]) => bodyOf(battle, unit).radius)) {
    const [[unit], wanted] = [kind, bases.length + kind.length];
    const { radius } = bodyOf(battle, unit);
    const { prompt } = placementFrame(battle, 'deploy', [unit], { zone });
    for (const at of spotsIn(zone, radius)) {
      if (bases.some((other) => !within(radius + other.radius, distance(at, other)))) continue;
      if (isRefusal(planPlacement(battle, prompt, { unit: unit.id, at, facing: 0 }))) continue;
      if (bases.push({ ...at, radius }) === wanted) break;
    }
  }
  return bases.length - taken.length;
}

interface Base extends Point {
  radius: number;
}

/** Play goes on without room, as the rules then widen the zone. */
export function roomWarnings(battle: Battle, side: Seat): Warning[] {
  const { zone, name } = forceOf(battle, side);
  const placed = battle.terms.forces.flatMap((force) => force.placed ?? []);
  const taken = placed.map(({ unit: id, x, z }) => {
    const { radius } = bodyOf(battle, { id, pose: { x, y: 0, z, facing: 0 } });
    return { x, z, radius };
  });
  const waiting = battle.units.filter(({ id }) => !placed.some(({ unit }) => unit === id));
  const kinds = kindsOf(battle, side, waiting);
  const [wanted, found] = [sum(kinds.map(({ length }) => length)), fitting(battle, zone, kinds, taken)];
  if (found === wanted) return [];
  const size = `${snap(zone.to.x - zone.from.x)} by ${snap(zone.to.z - zone.from.z)} inches`;
  const text = `Zone ${side + 1} is too small for ${name}: ${size}, with the terrain in it, has room for ${found} of its ${counted(wanted, 'base')}.`;
  return [{ text, stopsPlay: false, side, at: centreOf(zone) }];
}
