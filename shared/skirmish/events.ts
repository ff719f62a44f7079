import type * as engine from '../engine/events';
import type { Seat } from '../engine/game';
import type { Pose } from '../geometry/measure';
import type { AttackPlan } from './attack/attack';
import type { Altitude, Departure, HitLocation, Morale, Part } from './battle';
import type { UnitId } from './terms';

export interface RollEvent extends engine.RollEvent {
  /** It is part of the attack that was last declared. */
  inAttack?: true;
}

// prettier-ignore
export const GAITS = [
  'move', 'boost', 'flank', 'turn', 'face', 'fall-back', 'pushed', 'flee', 'pursue', 'drift', 'carried', 'bomb-run',
  'altitude', 'shifted',
] as const;

export type Gait = (typeof GAITS)[number];

export const ARRIVALS = ['deploy', 'ambush', 'unload', 'launch'] as const;

export type Arrival = (typeof ARRIVALS)[number];

export interface MovedEvent {
  type: 'moved';
  unit: UnitId;
  gait: Gait;
  from: Pose;
  to: Pose;
  distance: number;
  charge: boolean;
  /** Given when it changes. */
  altitude?: Altitude;
  reasons: string[];
}

/** Events carry the values that result, so they can be shown without running a rule. */
export type BattleEvent =
  | RollEvent
  | MovedEvent
  | { type: 'turn'; seat: Seat; round: number }
  | { type: 'command-points'; seat: Seat; gained: number; total: number; reasons: string[]; group?: string }
  | { type: 'order'; seat: Seat; order: string; on: string | null; cost: number; total: number; group?: string }
  | { type: 'placed'; unit: UnitId; pose: Pose; inHand: string | null; altitude: Altitude | null; arrival: Arrival }
  | { type: 'stowed'; unit: UnitId; status: 'reserve' | 'aboard'; carrier: UnitId | null }
  | { type: 'turret'; unit: UnitId; turret: number }
  | { type: 'terrain'; piece: string; damage: number; integrity: number; cause: string }
  | { type: 'attack'; plan: AttackPlan; from: Pose; to: Pose }
  | {
      type: 'integrity';
      unit: UnitId;
      change: number;
      integrity: number;
      cause: string;
      /** For a unit with locations, the one whose Integrity it is. */
      location?: HitLocation;
      overkill?: number;
      by?: UnitId;
    }
  | { type: 'shield'; unit: UnitId; shield: number; broken: boolean }
  | { type: 'wound'; unit: UnitId; part: Part; level: number }
  | { type: 'morale'; unit: UnitId; morale: Morale }
  | { type: 'removed'; unit: UnitId; status: Departure; by?: UnitId; exploded?: true }
  | { type: 'drawn'; unit: UnitId; weapon: string; name: string }
  | { type: 'note'; seat: Seat | null; text: string }
  | engine.MatchEvent;
