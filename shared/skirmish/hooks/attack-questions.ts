import type { Weapon } from '../../formats/weapon';
import type { Cover, ForcedReroll, Situation } from '../attack/attack';
import type { HitLocation, Unit } from '../battle';
import type { AboutSelf, Question } from './question';

export interface AboutAttack {
  attacker: Unit;
  target: Unit;
  weapon: Weapon;
  situation: Situation;
  location?: HitLocation | undefined;
}

/** What is asked in the course of an attack, a fight, or the damage that they do. */
export interface AttackQuestions {
  // Asked of the attacker.
  /** In place of the weapon's own Shots. */
  shots: Question<{ weapon: Weapon }, number>;
  /** It may share its Shots among any number of targets. */
  splitsFreely: Question<AboutSelf, true>;
  /** It cannot fire beyond a weapon's maximum range. */
  rangeIsLimit: Question<AboutSelf, true>;
  /** The target's cover counts for one band less. */
  piercesCover: Question<{ weapon: Weapon }, true>;
  elevationDenied: Question<AboutSelf, true>;
  volleyDenied: Question<AboutSelf, true>;
  cannotHarm: Question<AboutAttack, true>;
  attackDice: Question<AboutAttack, number>;
  /** Taken off both ACC and CRIT. */
  attackEasier: Question<AboutAttack, number>;
  /** Each Shot rolls two dice and keeps the higher. */
  spareDice: Question<AboutAttack, true>;
  accuracyAtBest: Question<AboutAttack, number>;
  attackReroll: Question<AboutAttack, true>;
  penetrates: Question<AboutAttack, true>;
  /** Added to the damage of each hit. */
  extraDamage: Question<AboutAttack, number>;
  /** The defender may reroll a failed block. */
  concedesReroll: Question<AboutAttack, true>;

  /** With no melee weapon and no fists, it can still hurt this foe. */
  brawls: Question<{ foe: Unit }, true>;
  neverEquipped: Question<AboutSelf, true>;
  pursues: Question<AboutSelf, true>;

  // Asked of the defender.
  /** Only what is within so many inches of it gives it cover. */
  coverReach: Question<AboutSelf, number>;
  unflankable: Question<AboutSelf, true>;
  /** The attacker may reroll a miss. */
  drawsReroll: Question<AboutAttack, true>;
  /** The attacker must reroll hits. */
  forcesReroll: Question<AboutAttack, ForcedReroll>;
  /** How many hits its player may remove in a battle. */
  removesHits: Question<AboutAttack, number>;
  penetrationDenied: Question<AboutAttack, true>;
  coverAtLeast: Question<AboutSelf, Cover>;
  armourDice: Question<AboutAttack, number>;
  shieldDenied: Question<AboutAttack, true>;
  shieldDice: Question<AboutAttack, number>;
  shieldReroll: Question<AboutAttack, true>;
  /** The level, from 1 to 4. */
  energyShield: Question<AboutAttack, number>;
}
