import { sum } from '../../engine/collections';
import type { Seat } from '../../engine/game';
import { present } from '../../engine/present';
import { bearing, centreOf, type Point, type Rectangle, snapFacing } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import type { PlacementFrame } from '../frames';
import type { PurposeId, Surround } from '../prompts';
import { areEnemies, forceOf, isFielded } from '../units';

export function enemyGround(battle: Battle, seat: Seat): Point {
  const zones = battle.terms.forces
    .filter((_, other) => areEnemies(battle, { seat: other }, { seat }))
    .map(({ zone }) => centreOf(zone));
  return { x: sum(zones.map(({ x }) => x)) / zones.length, z: sum(zones.map(({ z }) => z)) / zones.length };
}

/** The purposes for which nothing need be placed at all. */
const OPTIONAL: PurposeId[] = ['ambush', 'shift', 'face', 'dodge'];

interface Request {
  /** The units' own, unless given. */
  seat?: Seat;
  /** The whole table, unless given. */
  zone?: Rectangle;
  near?: Surround;
  most?: number;
}

/** Asks for these units to be put down, one at a time. */
export function placementFrame(
  battle: Battle,
  purpose: PurposeId,
  units: Unit[],
  request: Request = {},
): PlacementFrame {
  const { width, depth } = battle.terms.field;
  const first = present(units[0], 'a unit to place');
  const {
    seat = first.seat,
    zone = { from: { x: 0, z: 0 }, to: { x: width, z: depth } },
    near = null,
    most = units.length,
  } = request;
  const towardsEnemy = bearing(
    near?.corners[0] ?? centreOf(forceOf(battle, first.seat).zone),
    enemyGround(battle, first.seat),
  );
  const facing = isFielded(first) ? first.pose.facing : snapFacing(Math.round(towardsEnemy));
  const prompt = {
    seat,
    purpose,
    units: units.map(({ id }) => id),
    zone,
    near,
    facing,
    named: [],
    mayPass: OPTIONAL.includes(purpose),
  };
  return { kind: 'placement', at: 'next', prompt: { kind: 'deploy', ...prompt }, most, placed: [] };
}
