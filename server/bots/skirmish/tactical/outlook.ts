import { sum } from '#shared/engine/collections';
import { distance, type Pose } from '#shared/geometry/measure';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { distanceAtScale } from '#shared/skirmish/scale';
import { BLAST_RADIUS, splashes } from '#shared/skirmish/shooting/tag-rules';
import { sightPose } from '#shared/skirmish/sight/facing';
import { memo } from '../../memo';
import { type Scene, sceneOf, type Turn } from './scene';
import { type Stakes, stakesIn } from './stakes';
import { threatOf } from './threat';

/** Rough chances: that its best target has gone, that a friend yet to act stays put, that a Routed unit acts. */
const CHANCE = { targetGone: 0.2, friendStays: 0.6, routedActs: 0.5 };

/** What a Blast aimed at one unit is worth against each of its neighbours. */
const SPLASH = 0.07;

/** What the two sides could do to each other in a turn, around one unit. */
export class Outlook {
  readonly enemies: Unit[];
  readonly stakes: Stakes;
  private readonly scene: Scene;
  private readonly standingThreats = memo<number>();
  private readonly otherTargets = memo<number>();
  private readonly exposures = memo<number>();

  constructor(battle: Battle, self: Unit, turn: Turn = 'next') {
    this.scene = sceneOf(battle, self, turn);
    this.enemies = this.scene.enemies;
    this.stakes = stakesIn(this.scene);
  }

  /** By enemy, the harm that a unit could do from any pose. */
  threatsFrom(unit: Unit, span: 'inATurn' | 'inOneAction' = 'inATurn'): (pose: Pose) => number[] {
    const { battle, fighter } = this.scene;
    const aims = this.enemies.map((enemy) => ({
      threat: threatOf(battle, fighter(unit), fighter(enemy)),
      at: sightPose(enemy),
      stake: this.stakes.stakeOf(enemy),
    }));
    return (pose) => aims.map(({ threat, at, stake }) => threat[span](pose, at) * stake);
  }

  hopesOf(unit: Unit): number {
    const [best = 0, next = 0] = this.threatsFrom(unit)(sightPose(unit)).toSorted((a, b) => b - a);
    return best * (1 - CHANCE.targetGone) + next * CHANCE.targetGone;
  }

  /**
   * By enemy, how much more harm it would do for having this unit to pick. An enemy attacks about one target, so its
   * threats add as the sides of a right angle do: the first unit to show itself risks most.
   */
  dangersTo(unit: Unit): number[] {
    return this.enemies.map((enemy) => {
      const others = this.threatToFriends(enemy);
      return Math.hypot(this.threatTo(unit, enemy), others) - others;
    });
  }

  risksOf(unit: Unit): number {
    return sum(this.dangersTo(unit)) + this.crowdingOf(unit);
  }

  /** The harm that an enemy is about to do, as things stand. */
  menaceOf(enemy: Unit): number {
    return Math.hypot(this.standingThreat(this.scene.self, enemy), this.threatToFriends(enemy));
  }

  private threatTo(unit: Unit, enemy: Unit): number {
    const { battle, fighter } = this.scene;
    const harm = threatOf(battle, fighter(enemy), fighter(unit)).inATurn(sightPose(enemy), sightPose(unit));
    return harm * this.stakes.stakeOf(unit) * (enemy.morale === 'routed' ? CHANCE.routedActs : 1);
  }

  private standingThreat(friend: Unit, enemy: Unit): number {
    const { seat, round } = this.scene.battle;
    const mayMove = friend.seat === seat && friend.turn.actionsLeft > 0 && round > 0;
    return this.standingThreats(
      `${friend.id} ${enemy.id}`,
      () => this.threatTo(friend, enemy) * (mayMove ? CHANCE.friendStays : 1),
    );
  }

  private threatToFriends(enemy: Unit): number {
    return this.otherTargets(enemy.id, () =>
      Math.hypot(...this.scene.friends.map((friend) => this.standingThreat(friend, enemy))),
    );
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
    const exposureOf = (friend: Unit) =>
      this.exposures(friend.id, () => sum(gunners.map((enemy) => this.standingThreat(friend, enemy))));
    const own = sum(gunners.map((enemy) => this.threatTo(unit, enemy)));
    return (SPLASH * sum(near.map((friend) => own + exposureOf(friend)))) / Math.sqrt(1 + friends.length);
  }
}
