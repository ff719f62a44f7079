import { sum } from '#shared/engine/collections';
import { distance } from '#shared/geometry/measure';
import type { Battle, Effect, Unit } from '#shared/skirmish/battle';
import { BLAST_RADIUS, splashes } from '#shared/skirmish/shooting/tag-rules';
import { sightPose } from '#shared/skirmish/sight/facing';
import { distanceAtScale } from '#shared/skirmish/scale';
import { areEnemies, fielded, sheetOf } from '#shared/skirmish/units';
import { afterFiring } from '#shared/skirmish/weapons';
import { memo } from '../../memo';
import { nearestEnemies } from '../greedy/outlook';
import { reloadTime } from '../greedy/promise';
import { rankedBy } from '#shared/engine/collections';
import { fighterOf } from './fighter';
import { matchupOf } from './matchup';
import { shareLost } from './nerve';
import { threatOf } from './threat';
import { WEIGHT } from './weights';

const MINDED = 8;
const PATIENCE = 0.75;
const HORIZON = 4;

const lasting = <T extends { effects: Effect[] }>(bearer: T): T =>
  bearer.effects.length > 0
    ? { ...bearer, effects: bearer.effects.filter(({ until }) => until !== 'turn-end') }
    : bearer;

/** What the two sides could do to each other in the turns after this one, around one unit. */
export class Outlook {
  readonly enemies: Unit[];
  readonly friends: Unit[];
  private readonly battle: Battle;
  private readonly stakes = memo<number>();
  private readonly firepowers = memo<number>();
  private readonly threats = memo<number>();
  private readonly alternatives = memo<number>();
  private readonly menaces = memo<number>();
  private readonly exposures = memo<number>();
  private readonly readiness = memo<number, object>();

  constructor(
    battle: Battle,
    private readonly self: Unit,
    keep = false,
  ) {
    this.battle = keep ? battle : { ...battle, sides: battle.sides.map(lasting) };
    this.keep = keep;
    this.enemies = nearestEnemies(battle, self, MINDED);
    const friends = fielded(battle).filter((unit) => unit.id !== self.id && !areEnemies(battle, unit, self));
    this.friends = rankedBy(friends, ({ pose }) => -distance(pose, self.pose)).slice(0, MINDED);
  }
  private keep: boolean;

  private fighter(unit: Unit) {
    return fighterOf(this.battle, this.keep ? unit : lasting(unit), !this.keep || unit.seat !== this.self.seat);
  }

  /** How much more than its points a unit matters, for the harm that it can do. */
  stakeOf(unit: Unit): number {
    return this.stakes(unit.id, () => {
      const side = areEnemies(this.battle, unit, this.self) ? this.enemies : [this.self, ...this.friends];
      const points = (each: Unit) => sheetOf(this.battle, each).points;
      const usual = sum(side.map((each) => this.firepowerOf(each))) / sum(side.map(points));
      const ratio = usual > 0 && points(unit) > 0 ? this.firepowerOf(unit) / points(unit) / usual : 1;
      const command = sheetOf(this.battle, unit).commander ? WEIGHT.commander : 0;
      return (1 + WEIGHT.firepower * (Math.min(3, ratio) - 1) + command) * (1.05 - shareLost(this.battle, unit));
    });
  }

  private firepowerOf(unit: Unit): number {
    return this.firepowers(unit.id, () => {
      const foes = areEnemies(this.battle, unit, this.self) ? [this.self, ...this.friends] : this.enemies;
      return this.promiseOf(unit, foes.slice(0, 3));
    });
  }

  /** The harm that its best gun would do over two turns to enemies met at a fair range. */
  private promiseOf(unit: Unit, foes: Unit[]): number {
    const fighter = this.fighter(unit);
    const promises = fighter.guns.map(({ weapon, wait }) => {
      const line = { cover: 'in-cover' as const, gap: weapon.range[1] - 1, faced: true };
      const worth =
        sum(foes.map((foe) => matchupOf(this.battle, fighter, this.fighter(foe)).shot(weapon, line))) /
        (foes.length || 1);
      const cycle = 1 + reloadTime(this.battle, unit, weapon, afterFiring(weapon));
      let shots = 0;
      for (let action = wait; action < HORIZON; action += cycle) shots += PATIENCE ** action;
      return worth * shots;
    });
    return Math.max(0, ...promises);
  }

  readinessOf(unit: Unit): number {
    return this.readiness(this.fighter(unit), () => this.promiseOf(unit, this.enemies.slice(0, 3)));
  }

  threatsFrom(unit: Unit, span: 'turn' | 'action' = 'turn'): (at: Unit['pose']) => number[] {
    const fighter = this.fighter(unit);
    const aims = this.enemies.map((enemy) => ({
      threat: threatOf(this.battle, fighter, this.fighter(enemy))[span],
      pose: sightPose(enemy),
      stake: this.stakeOf(enemy),
    }));
    return (at) => aims.map(({ threat, pose, stake }) => threat(at, pose) * stake);
  }

  hopesOf(unit: Unit): number {
    const [best = 0, next = 0] = this.threatsFrom(unit)(sightPose(unit)).toSorted((a, b) => b - a);
    return best * (1 - WEIGHT.hopeAll) + next * WEIGHT.hopeAll;
  }

  private threatTo(unit: Unit, enemy: Unit): number {
    const threat = threatOf(this.battle, this.fighter(enemy), this.fighter(unit));
    return threat.turn(sightPose(enemy), sightPose(unit)) * this.stakeOf(unit) * (enemy.morale === 'routed' ? 0.5 : 1);
  }

  private standingThreat(friend: Unit, enemy: Unit): number {
    const mayHide = friend.seat === this.battle.seat && friend.turn.actionsLeft > 0 && this.battle.round > 0;
    return this.threats(
      `${friend.id} ${enemy.id}`,
      () => this.threatTo(friend, enemy) * (mayHide ? WEIGHT.unmoved : 1),
    );
  }

  /** By enemy, how much more harm it would do for having this unit to pick, beside its other targets. */
  dangersTo(unit: Unit): number[] {
    const { focus } = WEIGHT;
    return this.enemies.map((enemy) => {
      const others = this.alternatives(enemy.id, () =>
        sum(this.friends.map((friend) => this.standingThreat(friend, enemy) ** focus)),
      );
      return (this.threatTo(unit, enemy) ** focus + others) ** (1 / focus) - others ** (1 / focus);
    });
  }

  /** The harm that an enemy is about to do, as things stand. */
  menaceOf(enemy: Unit): number {
    const { focus } = WEIGHT;
    return this.menaces(
      enemy.id,
      () =>
        sum([this.self, ...this.friends].map((friend) => this.standingThreat(friend, enemy) ** focus)) ** (1 / focus),
    );
  }

  private blastsAt(threatBy: (enemy: Unit) => number): number {
    return (
      sum(
        this.enemies.map((enemy) =>
          this.fighter(enemy).guns.some(({ weapon, wait }) => wait < 2 && splashes(weapon)) ? threatBy(enemy) : 0,
        ),
      ) /
      (1 + this.friends.length) ** 0.5
    );
  }

  /** What it stakes by standing within one Blast of its friends. */
  crowdingOf(unit: Unit): number {
    const reach = distanceAtScale(this.battle.terms, BLAST_RADIUS) + this.fighter(unit).radius;
    const near = this.friends.filter(
      (friend) => distance(friend.pose, unit.pose) <= reach + this.fighter(friend).radius,
    );
    if (near.length === 0) return 0;
    const own = this.blastsAt((enemy) => this.threatTo(unit, enemy));
    return sum(
      near.map(
        (friend) => own + this.exposures(friend.id, () => this.blastsAt((enemy) => this.standingThreat(friend, enemy))),
      ),
    );
  }

  risksOf(unit: Unit): number {
    return sum(this.dangersTo(unit)) + WEIGHT.blast * this.crowdingOf(unit);
  }
}
