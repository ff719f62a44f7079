import { isRefusal, type Refusal } from '#shared/engine/refusal';
import type { RangedWeapon, Weapon } from '#shared/formats/weapon';
import { within } from '#shared/geometry/measure';
import { dropOn } from '#shared/skirmish/air/bombing';
import type { AttackPlan } from '#shared/skirmish/attack/attack';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { Stance } from '#shared/skirmish/melee/blows';
import { type Shot, shotAt } from '#shared/skirmish/shooting/aim';
import { planShot } from '#shared/skirmish/shooting/shoot';
import { splashes } from '#shared/skirmish/shooting/tag-rules';
import { lobAt } from '#shared/skirmish/shooting/volley';
import { sighting } from '#shared/skirmish/sight/sight';
import type { SeenEnemy } from '#shared/skirmish/sight/targets';
import { gapBetween, withUnit } from '#shared/skirmish/units';
import { memo } from '#shared/engine/memo';
import { worthOfFight } from './duel';
import { directWorth, splashWorth } from './worth';

export interface WeighedShot {
  plan: AttackPlan;
  worth: number;
}

const placeOf = ({ id, pose, altitude }: Unit) => `${id} ${pose.x} ${pose.z} ${altitude}`;

/**
 * Weighs shots between units that may be posed or armed otherwise than they really are. It lasts for one decision,
 * and treats shots that the rules would class alike as the same, which is what keeps that decision quick.
 */
export class Judge {
  private readonly sightings = memo<SeenEnemy | null>();
  private readonly shots = memo<WeighedShot | null>();
  private readonly drops = memo<number>();
  private readonly splashes = memo<number>();

  constructor(readonly battle: Battle) {}

  /** For a judge with its own idea of how the coming turn looks for a unit. */
  fortunesOf?(unit: Unit): number;

  /** Whichever way the looker faces. */
  sees(looker: Unit, target: Unit): SeenEnemy | null {
    const seen = this.sightings(`${placeOf(looker)} ${placeOf(target)} ${this.effectsOf(target)}`, () => {
      const { hidden, cover, reasons, distance, inArc } = sighting(this.battle, looker, target);
      return cover === 'no-sight' ? null : { hidden, cover, reasons, distance, inArc, target };
    });
    return seen && seen.target !== target ? { ...seen, target } : seen;
  }

  shot(unit: Unit, weapon: RangedWeapon, seen: SeenEnemy): WeighedShot | null {
    return this.weigh(unit, seen.target, shotAt(this.battle, unit, weapon, seen));
  }

  lob(unit: Unit, weapon: RangedWeapon, target: Unit): WeighedShot | null {
    const isInRange = within(gapBetween(this.battle, unit, target), weapon.range[1]);
    return isInRange ? this.weigh(unit, target, lobAt(this.battle, unit, weapon, target.id)) : null;
  }

  /** What a load would do to a unit that it was dropped on. */
  bombs(unit: Unit, weapon: Weapon, target: Unit): number {
    return this.drops(`${unit.id} ${unit.altitude} ${weapon.id} ${placeOf(target)} ${this.effectsOf(target)}`, () => {
      const battle = withUnit(withUnit(this.battle, unit), target);
      return directWorth(battle, dropOn(battle, unit, weapon, target, []));
    });
  }

  /** The shooter may be caught in it too, so this depends on where it stands. */
  splash(unit: Unit, plan: AttackPlan): number {
    if (!splashes(plan.weapon)) return 0;
    return this.splashes(`${placeOf(unit)} ${plan.weapon.id} ${plan.target} ${'volley' in plan.situation}`, () =>
      splashWorth(withUnit(this.battle, unit), plan),
    );
  }

  fight(unit: Unit, foe: Unit, charge: Stance['charge']): number {
    return worthOfFight(this.battle, unit, foe, charge);
  }

  /** `battle` has the attacker and the target as they are imagined. */
  worthOf(battle: Battle, plan: AttackPlan): number {
    return directWorth(battle, plan);
  }

  private weigh(unit: Unit, target: Unit, shot: Shot | Refusal): WeighedShot | null {
    if (isRefusal(shot)) return null;
    return this.shots(`${kindOf(shot)} ${unit.integrity} ${this.effectsOf(unit)} ${this.effectsOf(target)}`, () => {
      const battle = withUnit(withUnit(this.battle, unit), target);
      const plan = planShot(battle, shot);
      return isRefusal(plan) ? null : { plan, worth: this.worthOf(battle, plan) };
    });
  }

  /** Those of its side are the same throughout a decision, and are tried out as the unit's own. */
  private effectsOf({ effects }: Unit): string {
    return effects.length > 0 ? effects.map(({ id }) => id).join() : '';
  }
}

export function kindOf({ attacker, target, weapon, situation }: Shot): string {
  const { cover, outOfRange, elevated, faced, sniping, volley } = situation;
  return [attacker, target, weapon.id, cover, outOfRange, elevated, faced, sniping, volley?.seen].join();
}
