import type { Weapon } from '../../formats/weapon';
import type { Cover, Cushion, ForcedReroll, Situation } from '../attack/attack';
import type { HitLocation, Unit } from '../battle';
import type { AboutSelf, Question } from './question';
import type { Use } from './uses';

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
  /** Only if nothing else gives it one. */
  lastAttackReroll: Question<AboutAttack, true>;
  /** It has the flank bonus: a reroll for a shot, or a die for a Charge. That counts once, however many say so. */
  flanks: Question<AboutAttack, true>;
  /** Each 6 adds a die, up to so many. */
  sixesAddDice: Question<AboutAttack, number>;
  /** Each miss is tried again with this weapon. */
  followsUpWith: Question<AboutAttack, Weapon>;
  /** It may forgo the harm, and regain Integrity. */
  showsMercy: Question<AboutAttack, { use: Use; heals: number }>;
  /** It rolls twice for each critical, and picks. */
  picksCritical: Question<AboutSelf, true>;
  penetrates: Question<AboutAttack, true>;
  /** Added to the damage of each hit. */
  extraDamage: Question<AboutAttack, number>;
  /** The defender may reroll a failed block. */
  concedesReroll: Question<AboutAttack, true>;

  /** With no melee weapon and no fists, it can still hurt this foe. */
  brawls: Question<{ foe: Unit }, true>;
  neverEquipped: Question<AboutSelf, true>;
  pursues: Question<AboutSelf, true>;
  /** Over any foe that does not say the same. */
  alwaysHasAdvantage: Question<AboutSelf, true>;
  hasAdvantage: Question<{ charging: boolean }, true>;
  rerollsAdvantage: Question<AboutSelf, true>;
  /** Its foe's weapon gives no DEX. */
  dullsFoe: Question<AboutSelf, true>;
  /** Its foe Falls Back in its place. */
  standsGround: Question<AboutSelf, true>;

  // Asked of both.
  /** It may change the attack's outcome in a way that the exact odds do not count. */
  upsetsOdds: Question<AboutAttack, true>;
  /** How it bears on the attack, where no other answer would show that. */
  remarks: Question<AboutAttack & { attacking: boolean }, string>;

  // Asked of the defender.
  /** Only what is within so many inches of it gives it cover. */
  coverReach: Question<AboutSelf, number>;
  unflankable: Question<{ inMelee: boolean }, true>;
  /** The attacker may reroll a miss. */
  drawsReroll: Question<AboutAttack, true>;
  /** The attacker must reroll hits. */
  forcesReroll: Question<AboutAttack, ForcedReroll>;
  /** How many hits its player may remove in a battle. */
  removesHits: Question<AboutAttack, number>;
  penetrationDenied: Question<AboutAttack, true>;
  /** Its attacker's Accuracy is this at best. */
  accuracyAgainst: Question<AboutAttack, number>;
  coverAtLeast: Question<AboutSelf, Cover>;
  armourDice: Question<AboutAttack, number>;
  shieldDenied: Question<AboutAttack, true>;
  shieldDice: Question<AboutAttack, number>;
  shieldReroll: Question<AboutAttack, true>;
  /** The level, from 1 to 4. */
  energyShield: Question<AboutAttack, number>;
  /** The attack has this many dice, whatever else would add to them. */
  capsPool: Question<AboutAttack, number>;
  /** It may reroll a failed block, if nothing else gives it a reroll. */
  lastBlockReroll: Question<AboutAttack, true>;
  /** On this roll the attack is lost, and it may move so far. */
  dodges: Question<AboutAttack, { needs: number; inches: number }>;
  /** On the first roll the hits are lost, and on the second they are fired back. */
  deflects: Question<AboutAttack, { needs: number; returnsOn: number }>;
  /** Taken off the attack's whole damage. */
  absorbs: Question<AboutAttack, number>;
  cushions: Question<AboutAttack, Cushion>;
  /** A Shield Break against a critical leaves it the shield. */
  keepsShield: Question<AboutSelf, Use>;
  /** It may have a roll against it made again. */
  rerollsFate: Question<{ table: 'chart' | 'destruction' }, Use>;
  /** At 0 Integrity, on this roll it fights on with so much. */
  revives: Question<AboutSelf, { use: Use; needs: number; integrity: number }>;
  /** At 0 Integrity, on this roll its pilot gets away in the craft that it brings, which is put down so near. */
  ejects: Question<AboutSelf, { needs: number; inches: number }>;
}
