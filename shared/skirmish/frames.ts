import type { Seat } from '../engine/game';
import type { Weapon } from '../formats/weapon';
import type { Point } from '../geometry/measure';
import type { Attack, AttackDie, AttackPlan, DefenceDie, Hit } from './attack/attack';
import type { ChartResult } from './damage/chart';
import type { Consequence, Gift } from './hooks/consequence';
import type { AboutShooting } from './hooks/turn-questions';
import type { DeployPrompt, NamedSpot } from './prompts';
import type { UnitId } from './terms';

export interface SetupFrame {
  kind: 'setup';
  at: 'roll' | 'first-turn' | 'next-player' | 'next-placement' | 'begin';
  /** The teams by their Priority rolls, and then in the order in which they play. */
  ranking: number[];
  placements: number;
  /** The seats that have left the rest of their deployment to the referee. */
  automatic: Seat[];
}

export interface PlacementFrame {
  kind: 'placement';
  at: 'next' | 'place' | 'finish';
  prompt: DeployPrompt;
  /** How many units it may place in all, and those that it has. */
  most: number;
  placed: UnitId[];
}

export interface AmbushFrame {
  kind: 'ambush';
  at: 'next-roll' | 'settle';
  named: NamedSpot[];
  /** The unit that has just come on. */
  arrived?: UnitId;
}

export interface BoardingFrame {
  kind: 'boarding';
  at: 'board';
  carrier: UnitId;
}

export interface AirDriftFrame {
  kind: 'air-drift';
  at: 'look' | 'drift';
}

export interface SpaceDriftFrame {
  kind: 'space-drift';
  at: 'hold-on' | 'next-drift';
  /** The riders that have yet to say whether they let go. */
  riders: UnitId[];
}

export interface PursuitFrame {
  kind: 'pursuit';
  at: 'pursuit';
  unit: UnitId;
  foe: UnitId;
}

export interface TurnFrame {
  kind: 'turn';
  at:
    | 'new-round'
    | 'new-turn'
    | 'initial-upkeep'
    | 'ambushes'
    | 'before-orders'
    | 'orders'
    | 'drift'
    | 'before-action'
    | 'act'
    | 'stragglers'
    | 'last-actions'
    | 'wind-down'
    | 'final-upkeep';
}

export interface ConsequencesFrame {
  kind: 'consequences';
  at: 'next';
  source: string;
  queue: Consequence[];
}

export interface GrantFrame {
  kind: 'grant';
  at: 'open' | 'act';
  source: string;
  gift: Gift;
  /** The empty weapons that count as loaded while it is open. */
  loaded: string[];
}

/** How the enemies of a shooter stand: all their Integrity, and how many are destroyed. */
export interface Toll {
  integrity: number;
  destroyed: number;
}

export interface ShootingFrame {
  kind: 'shooting';
  at: 'fire' | 'count';
  unit: UnitId;
  /** For each weapon that is firing or has yet to, its attacks. */
  weapons: Attack[][];
  /** As it stood before the present weapon fired. */
  toll: Toll;
  outcome: AboutShooting;
}

export interface FiringFrame {
  kind: 'firing';
  at: 'next-target';
  attacks: Attack[];
  /** The sources that have had their reroll, which counts once over all the targets. */
  rerollsUsed: string[];
  /** The final faces of the attack dice so far. */
  rolled: number[];
  hitRemoved: boolean;
}

export interface AttackFrame {
  kind: 'attack';
  at:
    | 'roll'
    | 'attack-reroll'
    | 'more-dice'
    | 'forced-reroll'
    | 'swap-die'
    | 'count-hits'
    | 'remove-hit'
    | 'dodge'
    | 'deflect'
    | 'locate'
    | 'shield-check'
    | 'defend'
    | 'shield-reroll'
    | 'block-reroll'
    | 'assign-blocks'
    | 'soften'
    | 'mercy'
    | 'shield-break'
    | 'damage'
    | 'pick-critical'
    | 'reroll-critical'
    | 'choose-part';
  plan: AttackPlan;
  dice: AttackDie[];
  /** The hits that nothing has yet cancelled. */
  hits: Hit[];
  defence: DefenceDie[];
  forcedRerollsUsed: number;
  blockRerollsUsed: number;
  /** The shield is in play: it could be used, and has passed any check. */
  shielded: boolean;
  shieldBroken: boolean;
  /** The damage that the plan's cushion has cancelled. */
  cushioned: number;
  criticalsLeft: number;
  /** What the Damage Chart has given for the critical in hand. */
  chartRolls: ChartResult[];
}

/** A roll on the Destruction Table that may yet be made again. */
export interface FateFrame {
  kind: 'fate';
  at: 'reroll-fate';
  unit: UnitId;
  face: number;
}

export interface Charge {
  unit: UnitId;
  /** The enemies that it reached, and those of them in whose arc it did not begin. */
  foes: UnitId[];
  flanked: UnitId[];
  piercing: { foe: UnitId; weapon: Weapon } | null;
}

export interface EngagementFrame {
  kind: 'engagement';
  at: 'look' | 'next-fight';
  /** The units that have moved in this affair, and may have come into range of someone. */
  stirred: UnitId[];
  resolved: string[];
  charge: Charge | null;
}

export interface Fighter {
  unit: UnitId;
  charge: 'front' | 'flank' | null;
  /** Null until it is declared. */
  weapon: Weapon | null;
  pursuit?: true;
  leaves: boolean;
  dealt: number;
}

export interface MeleeFrame {
  kind: 'melee';
  at: 'begin' | 'stand-or-leave' | 'melee-weapon' | 'advantage' | 'strike' | 'after-strike' | 'counter' | 'outcome';
  /** The active player's unit first; after the Advantage roll, its winner first. */
  fighters: [Fighter, Fighter];
  /** Which of the two is to decide or strike. */
  now: 0 | 1;
  piercing: boolean;
}

export interface FallBackFrame {
  kind: 'fall-back';
  at: 'fall-back';
  unit: UnitId;
  foe: UnitId;
  /** Where the foe stood in the fight, since it may be falling back too. */
  awayFrom: Point;
}

export type BattleFrame =
  | SetupFrame
  | PlacementFrame
  | TurnFrame
  | ConsequencesFrame
  | GrantFrame
  | ShootingFrame
  | FiringFrame
  | AttackFrame
  | FateFrame
  | EngagementFrame
  | MeleeFrame
  | FallBackFrame
  | PursuitFrame
  | AmbushFrame
  | BoardingFrame
  | AirDriftFrame
  | SpaceDriftFrame;
