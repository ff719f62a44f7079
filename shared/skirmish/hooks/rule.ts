import type { AbilityTaken } from '../../formats/profile';
import type { Pose } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import type { ActionCommand } from '../commands';
import type { Gait } from '../events';
import type { Piece, Sheet } from '../terms';
import type { AboutAttack, AttackQuestions } from './attack-questions';
import type { Consequence } from './consequence';
import type { AboutSelf, Question } from './question';
import type { TurnQuestions } from './turn-questions';
import type { Use } from './uses';

export interface Asked {
  battle: Battle;
  /** The unit whose rules are being asked. */
  self: Unit;
  /** The level or designated weapon that this ability was bought with. */
  taken: Omit<AbilityTaken, 'id'>;
}

export interface Berth {
  /** How near a passenger boards and leaves. */
  reach: number;
  /** When the carrier is destroyed, the roll on which a passenger is too. Null if it always is. */
  diesOn: number | null;
}

/** All that the core rules ever ask. A rule that has nothing to say answers false or 0. */
export interface Questions extends AttackQuestions, TurnQuestions {
  // Asked of a unit as it acts.
  /** Normal ground is Difficult for it. */
  hobbled: Question<AboutSelf, true>;
  ignoresDifficult: Question<AboutSelf, true>;
  /** Difficult and Dangerous ground leave it a quarter of its Move. */
  crippled: Question<AboutSelf, true>;
  /** What this piece is for it. Of several answers, the mildest stands. */
  groundIs: Question<{ piece: Piece }, Piece['ground']>;
  keepsToWater: Question<AboutSelf, true>;
  turnsWide: Question<AboutSelf, true>;
  turnsFree: Question<AboutSelf, true>;
  /** Said of the unit, such as "is dug in". */
  forbids: Question<{ command: ActionCommand }, string>;
  flies: Question<AboutSelf, true>;
  /** It may turn out of its arc in flight, and needs no runway. */
  liftsVertically: Question<AboutSelf, true>;
  hovers: Question<AboutSelf, true>;
  dropsBombs: Question<AboutSelf, true>;
  carries: Question<{ passenger: Unit }, Berth>;
  hasTurret: Question<AboutSelf, true>;
  seesAllRound: Question<AboutSelf, true>;
  sightLimit: Question<AboutSelf, number>;
  leadsGroup: Question<AboutSelf, true>;
  boostHalved: Question<AboutSelf, true>;
  reloadsSlowly: Question<AboutSelf, true>;
  extraCommandPoints: Question<AboutSelf, number>;

  // Ambush.
  ambushesFrom: Question<AboutSelf, 'anywhere' | 'water'>;
  ambushCertain: Question<{ inWater: boolean }, true>;
  /** Added to what each result of its Ambush roll needs. */
  ambushHarder: Question<AboutSelf, number>;
  /** Taken off its enemies' Ambush rolls. */
  hindersAmbush: Question<AboutSelf, number>;

  // Pilots and morale.
  isNewtype: Question<AboutSelf, true>;
  mindPenalty: Question<AboutSelf, number | 'D6'>;
  neverChecksMorale: Question<AboutSelf, true>;
  neverExplodes: Question<AboutSelf, true>;
  causesDread: Question<AboutSelf, true>;
  ignoresDread: Question<AboutSelf, true>;
  passesMorale: Question<AboutSelf, true>;

  // Windows, in which a unit's rules react.
  atUpkeep: Question<AboutSelf, Consequence[]>;
  afterMove: Question<{ gait: Gait; from: Pose }, Consequence[]>;
  afterAttackRoll: Question<AboutAttack & { rolled: number[] }, Consequence[]>;
  afterDamage: Question<AboutAttack & { damage: number }, Consequence[]>;
  /** Asked while it is still on the field, and carried out once it is not. */
  whenDestroyed: Question<AboutSelf, Consequence[]>;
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
  /** These three are the rule's own, unless given. */
  id?: string;
  name?: string;
  summary?: string;
  speed: 'free' | 'fast' | 'slow';
  /** It can be used once, or once for each level bought. */
  use?: Use;
  /** With a reach, it is used on an enemy: in Sight within so many inches, or anywhere. Without, on the unit itself. */
  reach?: number | 'anywhere';
  /** It would do nothing to an enemy that is sure of its morale. */
  shakes?: true;
  /** False hides an action that means nothing in this battle. */
  applies?(asked: Omit<Asked, 'taken'>): boolean;
  whyNot?(asked: Omit<Asked, 'taken'>): string | false;
  consequences(self: Unit, target: Unit): Consequence[];
}

/** A rule that a unit gains or loses, and so one that its sheet lists. */
export interface ListedRule extends Rule {
  id: string;
  summary: string;
  /** As an effect, it stays until a rule ends it. */
  lasting?: true;
  action?: Offer | Offer[];
}

export interface Ability extends ListedRule {
  /** An ability belongs to a profile. The rest come with a Character. */
  kind: 'ability' | 'trait' | 'mod' | 'heroic' | 'heroic-mod';
  /** For each level, if it has levels. A trait or a modification is paid for by rank. */
  points: number;
  /** In place of its points, for one that is priced by what the unit carries. */
  price?(sheet: Sheet): number;
  /** How many levels of it a profile may have. */
  levels?: number;
  /** What a profile must designate for it. */
  names?: 'weapon' | 'weapons' | 'weapon-and-friend';
  /** A Character may take it as a modification too. */
  alsoMod?: true;
  /** It comes with training or a post, so a design cannot buy it. */
  granted?: true;
  rare?: true;
  /** The rules, by id, that a unit cannot have as well. */
  excludes?: string[];
  /** 1, unless given. */
  heroicLevels?: number;
  traitSlots?: number;
  carriesMore?: number;
  wieldsTwo?: true;
  /** The profile of an escape craft, which comes aboard for nothing. */
  brings?: string;
  /** What it changes on the sheet itself. */
  adapt?(sheet: Sheet): Partial<Sheet>;
  /** Each is said of the unit, and makes its army illegal. */
  problems?(sheet: Sheet, taken: AbilityTaken): (string | false)[];
  spaceOnly?: true;
  /** One of a vehicle's four ways of moving. */
  drive?: true;
  /** The passing rule that its action leaves on a unit. */
  effect?: ListedRule;
}

type Unpriced = Omit<Ability, 'kind' | 'points'>;

/** heroic.points */
const heroicPoints = ({ heroicLevels = 1 }: Unpriced) => 100 * heroicLevels;

export const ability = (rule: Omit<Ability, 'kind'>): Ability => ({ ...rule, kind: 'ability' });

export const trait = (rule: Unpriced): Ability => ({ ...rule, kind: 'trait', points: 0 });

export const mod = (rule: Unpriced): Ability => ({ ...rule, kind: 'mod', points: 0 });

export const heroic = (rule: Unpriced): Ability => ({ ...rule, kind: 'heroic', points: heroicPoints(rule) });

export const heroicMod = (rule: Unpriced): Ability => ({ ...rule, kind: 'heroic-mod', points: heroicPoints(rule) });

/** An answer, stamped with the name of the rule that gave it. */
export interface Sourced<Value> {
  source: string;
  value: Value;
}
