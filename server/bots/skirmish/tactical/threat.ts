import { cachedByIdentity } from '#shared/engine/collections';
import { ahead, bearing, distance, type Point, type Pose } from '#shared/geometry/measure';
import { isOpenAt } from '#shared/geometry/routes';
import type { Cover } from '#shared/skirmish/attack/attack';
import type { Battle } from '#shared/skirmish/battle';
import { inArc } from '#shared/skirmish/sight/arc';
import { HIGH_RANGE, isAirborne, isOnlyOneHigh, sheetOf } from '#shared/skirmish/units';
import { memo, type Memo } from '#shared/engine/memo';
import type { Fighter, Gun } from './fighter';
import { type Line, type Matchup, matchupOf } from './matchup';
import { type Sightlines, sightlinesOf } from './sightlines';

/** A Move ends facing the way it went, so these are the ways that leave a target in the arc. */
const SWERVES = [0, -50, 50];

/** About what is left of a Move that begins with a turn. */
const AFTER_TURNING = 0.6;

/** Rough chances: that the way is clear, that a foe who falls back is caught again, that a shot was overlooked. */
export const CHANCE = { clearWay: 0.9, secondCharge: 0.5, unforeseen: 0.12 };

/** The most harm that one fighter could do to another, from and to any two poses. */
export class Threat {
  private readonly matchup: Matchup;
  private readonly coverOf: Sightlines;
  private readonly points: number;
  private readonly ready: Gun[];
  private readonly nearlyReady: Gun[];

  constructor(
    battle: Battle,
    private readonly attacker: Fighter,
    private readonly defender: Fighter,
  ) {
    this.matchup = matchupOf(battle, attacker, defender);
    this.coverOf = sightlinesOf(battle, attacker, defender);
    this.points = sheetOf(battle, defender.model).points;
    this.ready = attacker.guns.filter(({ wait }) => wait === 0);
    this.nearlyReady = attacker.guns.filter(({ wait }) => wait === 1);
  }

  /** By standing and firing, by moving and then attacking, by a Charge, or with bombs. A Charge counts for `daring`. */
  inATurn(from: Pose, at: Pose, daring = 1, cover = this.coverOf(from, at)): number {
    const line = cover && this.lineWith(cover, from, at);
    const standing = line && this.isAimed(from, at) ? this.twoShots(line) : this.oneShot(line);
    const moving = Math.max(
      this.afterMoving(from, at, daring),
      line ? this.charging(line, this.roomOf(from, at)) * daring : 0,
      this.bombing(from, at),
    );
    const likely = Math.max(standing, moving * CHANCE.clearWay);
    return likely + CHANCE.unforeseen * Math.max(0, this.oneShot(this.lineWith('in-cover', from, at)) - likely);
  }

  inOneAction(from: Pose, at: Pose, daring = 1): number {
    const mayCharge = this.canCharge() && this.roomOf(from, at) <= this.strideTowards(from, at);
    const mayShoot = this.ready.length > 0 && this.isAimed(from, at);
    const line = mayCharge || mayShoot ? this.lineOf(from, at) : null;
    if (!line) return 0;
    const charge = mayCharge ? this.matchup.charge(this.attacker.inHand, line.faced) * CHANCE.clearWay * daring : 0;
    return Math.max(charge, mayShoot ? this.oneShot(line) : 0);
  }

  private afterMoving(from: Pose, at: Pose, daring: number): number {
    const room = this.roomOf(from, at);
    if (this.attacker.stride === 0 || room <= 1) return 0;
    let best = 0;
    for (const swerve of SWERVES) {
      const facing = bearing(from, at) + swerve;
      const to = ahead(from, facing, Math.min(room, this.strideTowards(from, ahead(from, facing, 1))));
      if (isOpenAt(this.attacker.ground, to))
        best = Math.max(best, this.inOneAction({ x: to.x, y: 0, z: to.z, facing }, at, daring));
    }
    return best;
  }

  /** A foe within one Move leaves an action over: to shoot, to Charge again, or to draw a blade first. */
  private charging(line: Line, room: number): number {
    const { inHand, blade, stride, lunge } = this.attacker;
    if (!this.canCharge() || room > lunge) return 0;
    const plain = this.matchup.charge(inHand, line.faced);
    if (room > stride) return plain;
    const again = stride >= this.defender.stride ? plain * CHANCE.secondCharge : 0;
    const drawn = blade ? this.matchup.charge(blade, line.faced) : 0;
    return Math.max(this.both(plain, Math.max(this.oneShot(line), again)), drawn);
  }

  /** A Move may come before the run. */
  private bombing(from: Pose, at: Pose): number {
    const { bombs, stride, radius } = this.attacker;
    if (bombs.length === 0 || isAirborne(this.defender.model)) return 0;
    const isInReach = distance(from, at) <= stride + this.strideTowards(from, at) + radius + this.defender.radius;
    return isInReach ? Math.max(...bombs.map((load) => this.matchup.bomb(load))) : 0;
  }

  private oneShot(line: Line | null, guns = this.ready): number {
    let best = 0;
    if (line) for (const { weapon } of guns) best = Math.max(best, this.matchup.shot(weapon, line));
    return best;
  }

  private twoShots(line: Line): number {
    let [first, second] = [0, 0];
    for (const { weapon, repeats } of this.ready) {
      const worth = this.matchup.shot(weapon, line);
      second = Math.max(second, Math.min(first, worth), repeats ? worth : 0);
      first = Math.max(first, worth);
    }
    return Math.max(this.both(first, second), this.oneShot(line, this.nearlyReady));
  }

  /** A second attack has only what the first leaves. */
  private both(first: number, second: number): number {
    return first + (first < this.points ? second * (first > 0 ? 1 - first / this.points : 1) : 0);
  }

  private lineOf(from: Point, at: Pose): Line | null {
    const cover = this.coverOf(from, at);
    return cover && this.lineWith(cover, from, at);
  }

  private lineWith(cover: Cover, from: Point, at: Pose): Line {
    const { attacker, defender } = this;
    const gap = isOnlyOneHigh(attacker.model, defender.model)
      ? HIGH_RANGE
      : Math.max(0, distance(from, at) - attacker.radius - defender.radius);
    return { cover, gap, faced: defender.seesAllRound || inArc(at, from) };
  }

  /** The inches that are left before close combat. */
  private roomOf(from: Point, at: Point): number {
    return distance(from, at) - this.matchup.reach;
  }

  private strideTowards(from: Pose, point: Point): number {
    return this.attacker.stride * (inArc(from, point) ? 1 : AFTER_TURNING);
  }

  private isAimed(from: Pose, at: Point): boolean {
    return this.attacker.aimsFreely || this.attacker.seesAllRound || inArc(from, at);
  }

  private canCharge(): boolean {
    return this.attacker.lunge > 0 && this.defender.model.altitude !== 'high';
  }
}

const threatsBy = cachedByIdentity<Fighter, Memo<Threat, Fighter>>(() => memo());

export const threatOf = (battle: Battle, attacker: Fighter, defender: Fighter): Threat =>
  threatsBy(attacker)(defender, () => new Threat(battle, attacker, defender));
