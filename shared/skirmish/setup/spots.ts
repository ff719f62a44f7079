import { range, rankedBy } from '../../engine/collections';
import { isRefusal } from '../../engine/refusal';
import { bearing, centreOf, distance, snapFacing, snapPoint } from '../../geometry/measure';
import type { Point, Rectangle } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import { footingAt } from '../movement/footing';
import { areEnemies, bodyOf, forceOf, friendsOf } from '../units';

function enemyGround(battle: Battle, unit: Unit): Point {
  const seat = battle.sides.findIndex((_, other) => areEnemies({ seat: other }, unit));
  return centreOf(forceOf(battle, seat).zone);
}

export const facingTheEnemy = (battle: Battle, unit: Unit): number =>
  snapFacing(Math.round(bearing(centreOf(forceOf(battle, unit.seat).zone), enemyGround(battle, unit))));

function spotsIn({ from, to }: Rectangle, radius: number): Point[] {
  const line = (low: number, high: number) => {
    const room = high - low - radius * 2;
    const steps = Math.max(1, Math.min(80, Math.ceil(room / (radius / 2))));
    return room < 0 ? [] : range(steps + 1).map((step) => low + radius + (room * step) / steps);
  };
  return line(from.x, to.x).flatMap((x) => line(from.z, to.z).map((z) => snapPoint({ x, z })));
}

/** A sensible spot in a zone: towards the enemy, with elbow room, and on safe ground if there is any. */
export function goodSpot(battle: Battle, unit: Unit, zone: Rectangle): Point | undefined {
  const { radius } = bodyOf(battle, unit);
  const [enemy, friends] = [enemyGround(battle, unit), friendsOf(battle, unit)];
  const elbowRoom = (at: Point) => Math.min(radius * 3, ...friends.map(({ pose }) => distance(pose, at)));
  let fallback: Point | undefined;
  for (const at of rankedBy(spotsIn(zone, radius), (spot) => elbowRoom(spot) * 8 - distance(spot, enemy))) {
    const footing = footingAt(battle, unit, at);
    if (isRefusal(footing)) continue;
    if (!footing.danger && !footing.perch) return at;
    fallback ??= at;
  }
  return fallback;
}

/** The unit's zone, widened if bases placed by hand have left no room in it, so that play can always go on. */
export function zoneWithRoom(battle: Battle, unit: Unit): Rectangle | undefined {
  const { width, depth } = battle.terms.field;
  const { from, to } = forceOf(battle, unit.seat).zone;
  for (let more = 0; more < Math.max(width, depth); more += Math.ceil(bodyOf(battle, unit).radius * 2)) {
    const zone = {
      from: { x: Math.max(0, from.x - more), z: Math.max(0, from.z - more) },
      to: { x: Math.min(width, to.x + more), z: Math.min(depth, to.z + more) },
    };
    if (goodSpot(battle, unit, zone)) return zone;
  }
  return undefined;
}
