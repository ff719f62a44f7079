import { cachedByIdentity } from '#shared/engine/collections';
import { ahead, angleBetween, bearing, distance, type Point, type Pose } from '#shared/geometry/measure';
import { isOpenAt } from '#shared/geometry/routes';
import type { Battle } from '#shared/skirmish/battle';
import { HALF_ARC } from '#shared/skirmish/sight/arc';
import { HIGH_RANGE, sheetOf } from '#shared/skirmish/units';
import { memo, type Memo } from '../../memo';
import type { Fighter } from './fighter';
import { type Line, matchupOf } from './matchup';
import { sightlinesOf } from './sightlines';
import { WEIGHT } from './weights';

/** A Move ends facing the way it went, so these are the ways that leave a target in the arc. */
const SWERVES = [0, -50, 50];
/** Of a Move that begins with a turn. */
const AFTER_TURNING = 0.6;

/** The most harm that one unit could do to another in a turn, from and to any two poses. */
export type Threat = Record<'turn' | 'action', (from: Pose, at: Pose) => number>;

const faces = (pose: Pose, point: Point) => angleBetween(pose.facing, bearing(pose, point)) <= HALF_ARC;

function threatBetween(battle: Battle, attacker: Fighter, defender: Fighter): Threat {
  const [matchup, coverOf] = [matchupOf(battle, attacker, defender), sightlinesOf(battle, attacker, defender)];
  const { guns, stride, lunge, inHand, blade } = attacker;
  const isAcrossLevels = (attacker.model.altitude === 'high') !== (defender.model.altitude === 'high');
  const { points } = sheetOf(battle, defender.model);
  const [ready, nearlyReady] = [guns.filter(({ wait }) => wait === 0), guns.filter(({ wait }) => wait === 1)];
  const both = (first: number, second: number) => first + second * Math.max(0, 1 - first / points);

  const gapOf = (from: Point, at: Point) =>
    isAcrossLevels ? HIGH_RANGE : Math.max(0, distance(from, at) - attacker.radius - defender.radius);

  function lineOf(from: Point, at: Pose): Line | null {
    const cover = coverOf(from, at);
    return cover && { cover, gap: gapOf(from, at), faced: defender.seesAllRound || faces(at, from) };
  }

  function oneShot(line: Line | null, among = ready): number {
    let best = 0;
    if (line) for (const { weapon } of among) best = Math.max(best, matchup.shot(weapon, line));
    return best;
  }

  function twoShots(line: Line): number {
    let [first, second] = [0, 0];
    for (const { weapon, repeats } of ready) {
      const worth = matchup.shot(weapon, line);
      second = Math.max(second, Math.min(first, worth), repeats ? worth : 0);
      first = Math.max(first, worth);
    }
    return Math.max(both(first, second), oneShot(line, nearlyReady));
  }

  function afterMoving(from: Pose, at: Pose, room: number): number {
    let best = 0;
    for (const swerve of SWERVES) {
      const heading = bearing(from, at) + swerve;
      const inches = stride * (angleBetween(from.facing, heading) <= HALF_ARC ? 1 : AFTER_TURNING);
      const to = ahead(from, heading, Math.min(inches, room));
      if (isOpenAt(attacker.ground, to)) best = Math.max(best, lastAction({ ...to, y: 0, facing: heading }, at));
    }
    return best;
  }

  function charging(line: Line, room: number): number {
    const plain = matchup.charge(inHand, line.faced);
    if (room > stride) return plain;
    const again = stride >= defender.stride ? plain * WEIGHT.again : 0;
    return Math.max(both(plain, Math.max(oneShot(line), again)), blade ? matchup.charge(blade, line.faced) : 0);
  }

  const isAimed = (from: Pose, at: Pose) => attacker.aimsFreely || attacker.seesAllRound || faces(from, at);
  const mayCharge = lunge > 0 && defender.model.altitude !== 'high';

  function lastAction(from: Pose, at: Pose): number {
    const isNear = mayCharge && distance(from, at) - matchup.reach <= stride * (faces(from, at) ? 1 : AFTER_TURNING);
    const mayShoot = ready.length > 0 && isAimed(from, at);
    const line = isNear || mayShoot ? lineOf(from, at) : null;
    return line
      ? Math.max(mayShoot ? oneShot(line) : 0, isNear ? matchup.charge(inHand, line.faced) * WEIGHT.charge : 0)
      : 0;
  }

  const turn = (from: Pose, at: Pose) => {
    const [line, room] = [lineOf(from, at), distance(from, at) - matchup.reach];
    const standing = line && isAimed(from, at) ? twoShots(line) : oneShot(line);
    const moving = stride > 0 && room > 1 ? afterMoving(from, at, room) : 0;
    const likely = Math.max(
      standing,
      moving * WEIGHT.mobile,
      mayCharge && line && room <= lunge ? charging(line, room) * WEIGHT.charge : 0,
    );
    const unforeseen = oneShot({
      cover: 'in-cover',
      gap: gapOf(from, at),
      faced: defender.seesAllRound || faces(at, from),
    });
    return likely + WEIGHT.seep * Math.max(0, unforeseen - likely);
  };
  return { turn, action: lastAction };
}

const threatsBy = cachedByIdentity<Fighter, Memo<Threat, Fighter>>(() => memo());

export const threatOf = (battle: Battle, attacker: Fighter, defender: Fighter): Threat =>
  threatsBy(attacker)(defender, () => threatBetween(battle, attacker, defender));
