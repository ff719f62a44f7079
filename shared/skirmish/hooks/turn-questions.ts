import type { Weapon } from '../../formats/weapon';
import type { Unit } from '../battle';
import type { ActionCommand } from '../commands';
import type { Pace } from '../movement/move-plan';
import type { Consequence } from './consequence';
import type { AboutSelf, Question } from './question';
import type { Use } from './uses';

/** A die that is rolled before an action. From this face up, it costs the action, or so much Integrity. */
export interface Risk {
  on: number;
  costs: 'action' | number;
}

/** What came of one Shoot action. */
export interface AboutShooting {
  /** It took Integrity from an enemy. */
  damaged: boolean;
  /** The weapons that destroyed one. */
  killedWith: string[];
  extraShots: number;
  /** The shot was itself granted by a rule. */
  free: boolean;
}

/** What is asked about the actions that a unit has, and what they lead to. */
export interface TurnQuestions {
  /** The sheet's figure is multiplied first, and then added to. */
  speed: Question<{ pace: Pace }, { times?: number; plus?: number }>;
  turningDoubled: Question<AboutSelf, true>;
  /** It has no actions in its own turn. */
  losesTurn: Question<AboutSelf, true>;
  /** If it can Charge, that is its first action. */
  mustCharge: Question<AboutSelf, true>;
  /** A Slow action removes a level of chart damage. */
  mendsDamage: Question<AboutSelf, Use>;
  actionRisk: Question<{ command: ActionCommand }, Risk>;

  weaponDenied: Question<{ weapon: Weapon }, true>;
  reloadsQuickly: Question<{ weapon: Weapon }, true>;
  /** It may share this weapon's Shots among so many targets. */
  splitsOver: Question<{ weapon: Weapon }, number>;
  /** How many Shots its player may add. */
  mayAddShots: Question<{ weapon: Weapon }, number>;
  /** It may fire all its guns in one Slow action. */
  firesSalvo: Question<AboutSelf, Use>;

  // Windows.
  whenActivated: Question<AboutSelf, Consequence[]>;
  /** Carried out once any fight that the Boost led to is over. */
  afterBoost: Question<AboutSelf, Consequence[]>;
  afterShooting: Question<AboutShooting, Consequence[]>;
  /** `before` is the enemy as it was, or null if it has just come on. */
  afterEnemyMoves: Question<{ enemy: Unit; before: Unit | null }, Consequence[]>;
  /** Its side has no action left, and Final Upkeep is next. */
  afterAllHaveActed: Question<AboutSelf, Consequence[]>;
}
