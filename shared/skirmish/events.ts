import type * as engine from '../engine/events';
import type { Seat } from '../engine/game';
import type { Pose } from '../geometry/measure';
import type { AttackPlan } from './attack/attack';
import type { Departure, Morale, Part } from './battle';
import type { UnitId } from './terms';

export interface RollEvent extends engine.RollEvent {
  /** It is part of the attack that was last declared. */
  inAttack?: true;
}

export type Gait = 'move' | 'boost' | 'turn' | 'face' | 'fall-back' | 'pushed' | 'flee';

export interface MovedEvent {
  type: 'moved';
  unit: UnitId;
  gait: Gait;
  from: Pose;
  to: Pose;
  distance: number;
  charge: boolean;
  reasons: string[];
}

/** Events carry the values that result, so they can be shown without running a rule. */
export type BattleEvent =
  | RollEvent
  | MovedEvent
  | { type: 'turn'; seat: Seat; round: number }
  | { type: 'command-points'; seat: Seat; gained: number; total: number; reasons: string[] }
  | { type: 'order'; seat: Seat; order: string; on: string | null; cost: number; total: number }
  | { type: 'placed'; unit: UnitId; pose: Pose; inHand: string | null }
  | { type: 'attack'; plan: AttackPlan; from: Pose; to: Pose }
  | {
      type: 'integrity';
      unit: UnitId;
      change: number;
      integrity: number;
      cause: string;
      overkill?: number;
      by?: UnitId;
    }
  | { type: 'shield'; unit: UnitId; shield: number; broken: boolean }
  | { type: 'wound'; unit: UnitId; part: Part; level: number }
  | { type: 'morale'; unit: UnitId; morale: Morale }
  | { type: 'removed'; unit: UnitId; status: Departure; by?: UnitId }
  | { type: 'drawn'; unit: UnitId; weapon: string; name: string }
  | { type: 'note'; seat: Seat | null; text: string }
  | engine.MatchEvent;
