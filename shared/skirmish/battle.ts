import type { Result, Seat } from '../engine/game';
import type { Environment, TimeOfDay } from '../formats/scenario';
import type { Point, Pose } from '../geometry/measure';
import type { Cover } from './attack/attack';
import type { Terms, UnitId } from './terms';

export type Morale = 'steady' | 'wavering' | 'routed';
export type Limb = 'leg' | 'arm' | 'head';
export type HitLocation = Limb | 'torso';
export type Part = Limb | 'engine' | 'weapons';
export type Altitude = 'high' | 'low' | 'landed';
export type Departure = 'destroyed' | 'fled' | 'withdrawn';

/** A passing rule, such as an Order. It ends when its bearer's own turn next starts or ends, or when a rule ends it. */
export interface Effect {
  id: string;
  until: 'turn-start' | 'turn-end' | 'ended';
  /** It ends by itself after so many more enemy turns. */
  enemyTurns?: number;
}

/** One action that a rule gives a unit for nothing, to be taken at once or declined, whoever's turn it is. */
export interface Grant {
  unit: UnitId;
  /** The name of the rule. */
  source: string;
  allows: 'shoot' | 'boost' | 'fast';
  /** A shot must be with one of these, and at this enemy. */
  weapons?: string[];
  target?: UnitId;
}

/** One of a pilot's two tracks. In a battle it never rises above where it began. */
export interface Track {
  now: number;
  start: number;
}

// prettier-ignore
export const DEEDS = [
  'activated', 'tried-ambush', 'ambushed', 'drifted', 'avoided', 'balked', 'changed-altitude', 'bombed',
  'turned-turret', 'pursued', 'boarded', 'destroyed',
] as const;

/** Something that a rule allows once a turn, or that bars something else that turn. */
export type Deed = (typeof DEEDS)[number];

/** What a unit has done since the present turn began. */
export interface TurnRecord {
  /** A Fast action takes one and a Slow action two. */
  actionsLeft: number;
  moved: boolean;
  sniped: boolean;
  checkedForCritical: boolean;
  orders: string[];
  deeds: Deed[];
  /** An entry for each use of a rule that has only so many a turn. */
  used: string[];
}

export interface Unit {
  id: UnitId;
  seat: Seat;
  status: 'undeployed' | 'fielded' | 'reserve' | 'aboard' | Departure;
  /** The unit that it is aboard, or on the field, the one that it has grabbed. */
  carrier: UnitId | null;
  /** After it leaves the field, where it last stood. */
  pose: Pose;
  /** Null for a unit that does not fly. */
  altitude: Altitude | null;
  /** In space, the heading on which it will Drift. Null when it is stopped. */
  drift: number | null;
  /** Degrees from the hull's facing to the turret's. */
  turret: number;
  /** For a unit with locations, the Torso's. */
  integrity: number;
  /** The Integrity of its other locations. */
  limbs: Record<Limb, number> | null;
  /** The enemy that last damaged it, who scores its loss. */
  lastHurtBy: Seat | null;
  /** The shield's Integrity; 0 when there is none. */
  shield: number;
  wounds: Record<Part, number>;
  inHand: string | null;
  /** The weapons that cannot fire: an empty one can be reloaded, a spent one cannot. */
  ammunition: Record<string, 'empty' | 'spent'>;
  health: Track;
  mind: Track;
  pilotDead: boolean;
  /** It has come back with an ordinary pilot, who has none of the first one's traits. */
  replacementPilot: boolean;
  morale: Morale;
  /** The states that have already cost it Mind. */
  shakenTo: Morale[];
  /** The terrifying enemies it has already seen. */
  dreaded: UnitId[];
  effects: Effect[];
  /** An entry for each use of a rule that has only so many a battle. */
  used: string[];
  /** The players' own tokens. No rule reads them. */
  markers: string[];
  turn: TurnRecord;
}

export interface Side {
  /** A side that is out takes no more turns. One that has conceded is out once the action in hand is over. */
  standing: 'playing' | 'conceded' | 'out';
  commandPoints: number;
  /** By platoon or squadron, what its leader has to spend on it. */
  groupPoints: { group: string; points: number }[];
  /** How often it has removed a hit for Bad Weather, and the faces of its own hits that were removed. */
  weatherUsed: number;
  bankedDice: number[];
  pointsDestroyed: number;
  objectiveRounds: number;
  halfForceChecked: boolean;
  /** Effects that bear on every unit of the side. */
  effects: Effect[];
}

/** The players' own ruling on the cover that one unit has from another. It holds while both stand where they stood. */
export interface CoverCall {
  looker: UnitId;
  target: UnitId;
  from: Point;
  to: Point;
  cover: Cover | 'no-sight';
}

export interface Conditions {
  environment: Environment;
  time: TimeOfDay;
}

/** Everything on the table. None of it is secret, so previews and bots work from the same thing as the referee. */
export interface Battle {
  terms: Terms;
  units: Unit[];
  sides: Side[];
  /** As chosen, or as rolled in set-up. */
  conditions: Conditions;
  /** By piece, the Integrity left to terrain that has been hit. At 0 it has fallen. */
  damagedPieces: Record<string, number>;
  /** Empty until Priority is settled. */
  turnOrder: Seat[];
  /** 0 during set-up. */
  round: number;
  /** Whose turn it is. */
  seat: Seat;
  /** The unit that has begun to act and has an action left. */
  active: UnitId | null;
  /** While it is open, no other action can be taken. */
  grant?: Grant;
  /** The rounds that the game lasts, or that the objective must be held. */
  roundsRolled: number | null;
  lastEventfulRound: number;
  coverCalls: CoverCall[];
  result: Result | null;
}
