import type { AttackPlan } from '#shared/skirmish/attack/attack';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { Stance } from '#shared/skirmish/melee/blows';
import { unitOf } from '#shared/skirmish/units';
import { memo } from '#shared/engine/memo';
import { exchangeOf } from '../greedy/duel';
import { Judge } from '../greedy/judge';
import { chanceToKill, harmOf, harmOfBlow } from './harm';
import { Outlook } from './outlook';
import { WEIGHT } from './weights';

/** Weighs an attack by how much its target matters, and by the harm that the target would otherwise do. */
export class AttackJudge extends Judge {
  constructor(
    battle: Battle,
    private readonly outlook: Outlook,
  ) {
    super(battle);
  }

  override fight(unit: Unit, foe: Unit, charge: Stance['charge']): number {
    const { dealt, taken, kill } = exchangeOf(this.battle, unit, foe, charge, harmOfBlow);
    return this.worthOfHarm(foe, dealt, kill) - taken * this.outlook.stakes.stakeOf(unit);
  }

  override worthOf(battle: Battle, plan: AttackPlan): number {
    return this.worthOfHarm(unitOf(battle, plan.target), harmOf(battle, plan), chanceToKill(battle, plan));
  }

  private worthOfHarm(foe: Unit, harm: number, kill: number): number {
    const { outlook } = this;
    if (!outlook.enemies.some(({ id }) => id === foe.id)) return harm;
    return harm * outlook.stakes.stakeOf(foe) + kill * WEIGHT.relief * outlook.menaceOf(foe);
  }
}

/** Weighs a change to a unit by what it could then do this turn, and what could be done to it in the next. */
export class OrderJudge extends Judge {
  private readonly outlooks = memo<[Outlook, Outlook]>();

  override fortunesOf(unit: Unit): number {
    const real = unitOf(this.battle, unit.id);
    const [now, next] = this.outlooks(unit.id, () => [
      new Outlook(this.battle, real, 'this'),
      new Outlook(this.battle, real),
    ]);
    return now.hopesOf(unit) + WEIGHT.readiness * next.stakes.firepowerOf(unit) - WEIGHT.risk * next.risksOf(unit);
  }
}
