import { sum } from '#shared/engine/collections';
import { distance, type Pose } from '#shared/geometry/measure';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { distanceAtScale } from '#shared/skirmish/scale';
import { BLAST_RADIUS, splashes } from '#shared/skirmish/shooting/tag-rules';
import { sightPose } from '#shared/skirmish/sight/facing';
import { comingDrift } from '#shared/skirmish/space/drift-path';
import { posed, sheetOf, touchingDistance, withUnit } from '#shared/skirmish/units';
import { memo } from '#shared/engine/memo';
import type { Judge } from '../greedy/judge';
import { type Scene, sceneOf, type Turn } from './scene';
import { type Stakes, stakesIn } from './stakes';
import { threatOf } from './threat';

/** Rough chances: that its best target has gone, that a Charge will still pay next turn, that a Routed unit acts. */
const CHANCE = { targetGone: 0.2, chargePays: 0.4, routedActs: 0.5 };

/** What a Blast aimed at one unit is worth against each of its neighbours. */
const SPLASH = 0.07;

/** The share of a friend's points that it costs to be in the way of its Drift. */
const COLLISION = 0.25;

const CHOOSINESS = 4;

/** An enemy attacks about one target, so its threats come to little more than the greatest of them. */
const together = (threats: number[]) => sum(threats.map((threat) => threat ** CHOOSINESS)) ** (1 / CHOOSINESS);

/** What the two sides could do to each other in a turn, around one unit. */
export class Outlook {
  readonly enemies: Unit[];
  readonly stakes: Stakes;
  private readonly scene: Scene;
  private readonly daring: number;
  private readonly standingThreats = memo<number>();
  private readonly otherTargets = memo<number>();

  constructor(battle: Battle, self: Unit, turn: Turn = 'next') {
    this.scene = sceneOf(battle, self, turn);
    this.enemies = this.scene.enemies;
    this.stakes = stakesIn(this.scene);
    this.daring = turn === 'next' ? CHANCE.chargePays : 1;
  }

  /** By enemy, the harm that a unit could do from any pose. */
  threatsFrom(unit: Unit, span: 'inATurn' | 'inOneAction' = 'inATurn'): (pose: Pose) => number[] {
    const { battle, fighter, poseOf } = this.scene;
    const aims = this.enemies.map((enemy) => ({
      threat: threatOf(battle, fighter(unit), fighter(enemy)),
      at: poseOf(enemy),
      stake: this.stakes.stakeOf(enemy),
    }));
    return (pose) => aims.map(({ threat, at, stake }) => threat[span](pose, at, this.daring) * stake);
  }

  hopesOf(unit: Unit): number {
    const [best = 0, next = 0] = this.threatsFrom(unit)(sightPose(unit)).toSorted((a, b) => b - a);
    return best * (1 - CHANCE.targetGone) + next * CHANCE.targetGone;
  }

  /**
   * By enemy, how much more harm it would do for having this unit to pick: the first to show itself risks most.
   * With a judge, Sight from where each enemy stands is ruled exactly, and not read from the lattice.
   */
  dangersTo(unit: Unit, judge?: Judge): number[] {
    return this.enemies.map((enemy) => {
      const others = this.threatToFriends(enemy);
      return Math.max(0, together([this.threatTo(unit, enemy, judge), others]) - others);
    });
  }

  risksOf(unit: Unit, judge?: Judge): number {
    return sum(this.dangersTo(unit, judge)) + this.crowdingOf(unit) + this.obstructionOf(unit);
  }

  /** The harm that an enemy is about to do, as things stand. */
  menaceOf(enemy: Unit): number {
    return together([this.standingThreat(this.scene.self, enemy), this.threatToFriends(enemy)]);
  }

  private threatTo(unit: Unit, enemy: Unit, judge?: Judge): number {
    const { battle, fighter, poseOf } = this.scene;
    const from = poseOf(enemy);
    const cover = judge && (judge.sees(posed(enemy, from), unit)?.cover ?? null);
    const harm = threatOf(battle, fighter(enemy), fighter(unit)).inATurn(from, sightPose(unit), 1, cover);
    return harm * this.stakes.stakeOf(unit) * (enemy.morale === 'routed' ? CHANCE.routedActs : 1);
  }

  private standingThreat(friend: Unit, enemy: Unit): number {
    return this.standingThreats(`${friend.id} ${enemy.id}`, () => this.threatTo(friend, enemy));
  }

  private threatToFriends(enemy: Unit): number {
    return this.otherTargets(enemy.id, () =>
      together(this.scene.friends.map((friend) => this.standingThreat(friend, enemy))),
    );
  }

  /** What it stakes by standing where a friend is about to Drift. */
  private obstructionOf(unit: Unit): number {
    const { battle, friends, fighter } = this.scene;
    const isInTheWayOf = (friend: Unit) =>
      friend.drift !== null &&
      distance(friend.pose, unit.pose) < fighter(friend).stride + touchingDistance(battle, unit, friend) &&
      comingDrift(withUnit(battle, unit), friend)?.collision === unit.id;
    return COLLISION * sum(friends.filter(isInTheWayOf).map((friend) => sheetOf(battle, friend).points));
  }

  /** What it stakes by standing within one Blast of its friends, whichever of them is aimed at. */
  private crowdingOf(unit: Unit): number {
    const { battle, friends, fighter } = this.scene;
    const reach = distanceAtScale(battle.terms, BLAST_RADIUS) + fighter(unit).radius;
    const near = friends.filter((friend) => distance(friend.pose, unit.pose) <= reach + fighter(friend).radius);
    if (near.length === 0) return 0;

    const gunners = this.enemies.filter((enemy) =>
      fighter(enemy).guns.some(({ weapon, wait }) => wait <= 1 && splashes(weapon)),
    );
    const own = sum(gunners.map((enemy) => this.threatTo(unit, enemy)));
    const theirs = near.map((friend) => sum(gunners.map((enemy) => this.standingThreat(friend, enemy))));
    return (SPLASH * (own * near.length + sum(theirs))) / Math.sqrt(1 + friends.length);
  }
}
