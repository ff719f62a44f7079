import { isRefusal } from '#shared/engine/refusal';
import type { RangedWeapon, Weapon } from '#shared/formats/weapon';
import type { AttackPlan } from '#shared/skirmish/attack/attack';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { effectsOn } from '#shared/skirmish/hooks/ask';
import { armsAgainst, countsAsEquipped } from '#shared/skirmish/melee/arms';
import { blowsWith, type Stance } from '#shared/skirmish/melee/blows';
import { shotAt, type Shot } from '#shared/skirmish/shooting/aim';
import { planShot } from '#shared/skirmish/shooting/shoot';
import { sighting } from '#shared/skirmish/sight/sight';
import type { SeenEnemy } from '#shared/skirmish/sight/targets';
import { memo } from '../../memo';
import { withUnit } from './imagine';
import { directWorth, splashWorth, worthOfOdds } from './worth';

/** Rough chances of striking first between fighters who are equally ready. */
const FIRST_BLOW = { charging: 0.85, level: 0.5 };

const STANDING: Stance = { charge: null, piercing: false };

export interface WeighedShot {
  plan: AttackPlan;
  worth: number;
}

interface WeighedBlow {
  worth: number;
  kill: number;
  equipped: boolean;
}

const placeOf = ({ id, pose }: Unit) => `${id} ${pose.x} ${pose.z}`;

/**
 * Weighs attacks between units that may be posed or armed otherwise than they really are. It lasts for one decision,
 * and treats attacks that the rules would class alike as the same, which is what keeps that decision quick.
 */
export class Judge {
  private readonly sightings = memo<SeenEnemy | null>();
  private readonly shots = memo<WeighedShot | null>();
  private readonly splashes = memo<number>();
  private readonly blows = memo<WeighedBlow>();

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
      const battle = this.between(unit, seen.target);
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

  blow(unit: Unit, foe: Unit, stance: Stance, weapons: Weapon[] = armsAgainst(this.battle, unit, foe)): WeighedBlow {
    const arms = weapons.map(({ id }) => id).join();
    return this.blows(
      `${unit.id} ${foe.id} ${arms} ${stance.charge} ${stance.piercing} ${this.effectsOf(unit)}`,
      () => {
        const battle = this.between(unit, foe);
        const [best] = blowsWith(battle, unit, foe, weapons, stance);
        const equipped = weapons.some((weapon) => countsAsEquipped(battle, unit, weapon));
        const harms = best && !(best.attack.situation.mode === 'melee' && best.attack.situation.harmless);
        return { worth: harms ? worthOfOdds(battle, foe, best.odds) : 0, kill: best?.odds.kill ?? 0, equipped };
      },
    );
  }

  /** What a fight should gain, less what it should cost. Whoever is destroyed first never strikes back. */
  fight(unit: Unit, foe: Unit, charge: Stance['charge']): number {
    const [ours, theirs] = [this.blow(unit, foe, { ...STANDING, charge }), this.blow(foe, unit, STANDING)];
    const evenly = charge ? FIRST_BLOW.charging : FIRST_BLOW.level;
    const first = ours.equipped === theirs.equipped ? evenly : Number(ours.equipped);
    return ours.worth * (1 - (1 - first) * theirs.kill) - theirs.worth * (1 - first * ours.kill);
  }

  private between(a: Unit, b: Unit): Battle {
    return withUnit(withUnit(this.battle, a), b);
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
