import type { Result, Seat } from '../engine/game';
import type { Point, Pose } from '../geometry/measure';
import type { Cover } from './attack/attack';
import type { Terms, UnitId } from './terms';

export type Morale = 'steady' | 'wavering' | 'routed';
export type Part = 'leg' | 'arm' | 'head';
export type Departure = 'destroyed' | 'fled' | 'withdrawn';

/** A passing rule, such as an Order. It ends when its bearer's own turn next starts or ends. */
export interface Effect {
  id: string;
  until: 'turn-start' | 'turn-end';
}

/** One of a pilot's two tracks. In a battle it never rises above where it began. */
export interface Track {
  now: number;
  start: number;
}

/** What a unit has done since the present turn began. */
export interface TurnRecord {
  /** A Fast action takes one and a Slow action both. */
  actionsLeft: number;
  moved: boolean;
  sniped: boolean;
  checkedForCritical: boolean;
  orders: string[];
}

export interface Unit {
  id: UnitId;
  seat: Seat;
  status: 'undeployed' | 'fielded' | Departure;
  /** After it leaves the field, where it last stood. */
  pose: Pose;
  integrity: number;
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
  /** The players' own tokens. No rule reads them. */
  markers: string[];
  turn: TurnRecord;
}

export interface Side {
  commandPoints: number;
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

/** Everything on the table. None of it is secret, so previews and bots work from the same thing as the referee. */
export interface Battle {
  terms: Terms;
  units: Unit[];
  sides: Side[];
  /** Empty until Priority is settled. */
  turnOrder: Seat[];
  /** 0 during set-up. */
  round: number;
  /** Whose turn it is. */
  seat: Seat;
  /** The unit that has taken one Fast action and has another left. */
  active: UnitId | null;
  /** The rounds that the game lasts, or that the objective must be held. */
  roundsRolled: number | null;
  lastEventfulRound: number;
  coverCalls: CoverCall[];
  result: Result | null;
}
