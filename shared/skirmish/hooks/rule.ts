import type { AbilityTaken } from '../../formats/profile';
import type { Weapon } from '../../formats/weapon';
import type { Cover, Situation } from '../attack/attack';
import type { Battle, Unit } from '../battle';
import type { Piece } from '../terms';
import type { Consequence } from './consequence';

export interface Asked {
  battle: Battle;
  /** The unit whose rules are being asked. */
  self: Unit;
  /** The level or designated weapon that this ability was bought with. */
  taken: Omit<AbilityTaken, 'id'>;
}

export interface AboutAttack {
  attacker: Unit;
  target: Unit;
  weapon: Weapon;
  situation: Situation;
}

type Question<About, Answer> = { about: About; answer: Answer };
type AboutSelf = Record<never, never>;

/** All that the core rules ever ask. A rule that has nothing to say answers false or 0. */
export interface Questions {
  // Asked of the attacker.
  attackDice: Question<AboutAttack, number>;
  /** Each Shot rolls two dice and keeps the higher. */
  spareDice: Question<AboutAttack, true>;
  accuracyAtBest: Question<AboutAttack, number>;
  attackReroll: Question<AboutAttack, true>;
  penetrates: Question<AboutAttack, true>;
  /** The defender may reroll a failed block. */
  concedesReroll: Question<AboutAttack, true>;

  // Asked of the defender.
  coverAtLeast: Question<AboutSelf, Cover>;
  armourDice: Question<AboutAttack, number>;
  shieldDenied: Question<AboutAttack, true>;
  shieldDice: Question<AboutAttack, number>;
  shieldReroll: Question<AboutAttack, true>;
  /** The level, from 1 to 4. */
  energyShield: Question<AboutAttack, number>;

  // Asked of a unit as it acts.
  /** Normal ground is Difficult for it. */
  hobbled: Question<AboutSelf, true>;
  ignoresDifficult: Question<AboutSelf, true>;
  /** This piece is Normal ground for it. */
  atHomeIn: Question<{ piece: Piece }, true>;
  boostHalved: Question<AboutSelf, true>;
  reloadsSlowly: Question<AboutSelf, true>;
  extraCommandPoints: Question<AboutSelf, number>;

  // Morale.
  causesDread: Question<AboutSelf, true>;
  ignoresDread: Question<AboutSelf, true>;
  passesMorale: Question<AboutSelf, true>;

  // Windows, in which the attacker's rules react.
  afterAttackRoll: Question<AboutAttack & { rolled: number[] }, Consequence[]>;
  afterDamage: Question<AboutAttack & { damage: number }, Consequence[]>;
}

export type Hook<Name extends keyof Questions> = (
  asked: Asked & Questions[Name]['about'],
) => Questions[Name]['answer'] | false;

export type Hooks = { [Name in keyof Questions]?: Hook<Name> };

/** Anything that bends the core rules. Its hooks only return data, so they can drive a preview as well as a roll. */
export interface Rule extends Hooks {
  name: string;
}

/** An action that a rule offers its unit. */
export interface Offer {
  speed: 'fast' | 'slow';
  /** With a reach, it is used on an enemy in Sight. Without, on the unit itself. */
  reach?: number;
  whyNot?(asked: Omit<Asked, 'taken'>): string | false;
  consequences(self: Unit, target: Unit): Consequence[];
}

/** A rule that a unit gains or loses, and so one that its sheet lists. */
export interface ListedRule extends Rule {
  id: string;
  summary: string;
  action?: Offer;
}

export interface Ability extends ListedRule {
  kind: 'ability' | 'trait';
  /** For each level, if it has levels. A trait is paid for by rank. */
  points: number;
  /** The passing rule that its action leaves on a unit. */
  effect?: ListedRule;
}

export const ability = (rule: Omit<Ability, 'kind'>): Ability => ({ kind: 'ability', ...rule });

export const trait = (rule: Omit<Ability, 'kind' | 'points'>): Ability => ({ kind: 'trait', points: 0, ...rule });

/** An answer, stamped with the name of the rule that gave it. */
export interface Sourced<Value> {
  source: string;
  value: Value;
}
