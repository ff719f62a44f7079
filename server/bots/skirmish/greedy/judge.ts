import { isRefusal } from '#shared/engine/refusal';
import type { RangedWeapon } from '#shared/formats/weapon';
import type { AttackPlan } from '#shared/skirmish/attack/attack';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { effectsOn } from '#shared/skirmish/hooks/ask';
import { type Shot, shotAt } from '#shared/skirmish/shooting/aim';
import { planShot } from '#shared/skirmish/shooting/shoot';
import { sighting } from '#shared/skirmish/sight/sight';
import type { SeenEnemy } from '#shared/skirmish/sight/targets';
import { withUnit } from '#shared/skirmish/units';
import { memo } from '../../memo';
import { directWorth, splashWorth } from './worth';

export interface WeighedShot {
  plan: AttackPlan;
  worth: number;
}

const placeOf = ({ id, pose }: Unit) => `${id} ${pose.x} ${pose.z}`;

/**
 * Weighs shots between units that may be posed or armed otherwise than they really are. It lasts for one decision,
 * and treats shots that the rules would class alike as the same, which is what keeps that decision quick.
 */
export class Judge {
  private readonly sightings = memo<SeenEnemy | null>();
  private readonly shots = memo<WeighedShot | null>();
  private readonly splashes = memo<number>();

  constructor(readonly battle: Battle) {}

  /** Whichever way the looker faces. */
  sees(looker: Unit, target: Unit): SeenEnemy | null {
    const seen = this.sightings(`${placeOf(looker)} ${placeOf(target)} ${this.effectsOf(target)}`, () => {
      const { cover, ...rest } = sighting(this.battle, looker, target);
      return cover === 'no-sight' ? null : { ...rest, cover, target };
    });
    return seen && { ...seen, target };
  }

  shot(unit: Unit, weapon: RangedWeapon, seen: SeenEnemy): WeighedShot | null {
    const shot = shotAt(this.battle, unit, weapon, seen);
    if (isRefusal(shot)) return null;
    return this.shots(`${kindOf(shot)} ${this.effectsOf(unit)} ${this.effectsOf(seen.target)}`, () => {
      const battle = withUnit(withUnit(this.battle, unit), seen.target);
      const plan = planShot(battle, shot);
      return isRefusal(plan) ? null : { plan, worth: directWorth(battle, plan) };
    });
  }

  /** The shooter may be caught in it too, so this depends on where it stands. */
  splash(unit: Unit, plan: AttackPlan): number {
    return this.splashes(`${placeOf(unit)} ${plan.weapon.id} ${plan.target}`, () =>
      splashWorth(withUnit(this.battle, unit), plan),
    );
  }

  private effectsOf(unit: Unit): string {
    return effectsOn(this.battle, unit)
      .map(({ rule }) => rule.id)
      .join();
  }
}

function kindOf({ attacker, target, weapon, situation }: Shot): string {
  const { cover, outOfRange, elevated, faced, sniping } = situation;
  return [attacker, target, weapon.id, cover, outOfRange, elevated, faced, sniping].join();
}
