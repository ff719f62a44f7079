import type { Seat } from '../engine/game';
import type { ChoicePrompt } from '../engine/procedure';
import type { Point, Rectangle } from '../geometry/measure';
import type { Battle, Unit } from './battle';
import type { UnitId } from './terms';

// prettier-ignore
export const PURPOSE_IDS = [
  'deploy', 'return', 'ambush', 'infiltrate', 'shift', 'face', 'unload', 'crash', 'launch', 'collapse', 'dodge',
] as const;

export type PurposeId = (typeof PURPOSE_IDS)[number];

/** The ground within `reach` of a point, or of a convex outline given by its corners. */
export interface Surround {
  corners: Point[];
  reach: number;
}

/** Where and how a unit means to arrive. */
export interface NamedSpot extends Pick<Unit, 'pose' | 'inHand' | 'altitude' | 'drift'> {
  unit: UnitId;
}

/** Every question of where a unit is put down. */
export interface DeployPrompt {
  kind: 'deploy';
  seat: Seat;
  purpose: PurposeId;
  /** Any one of these is to be placed. */
  units: UnitId[];
  /** The whole base must be in this. */
  zone: Rectangle;
  /** Its centre must be in this too, if there is one. */
  near: Surround | null;
  /** Towards the enemy. */
  facing: number;
  /** The Ambushes named so far, which are rolled for together. */
  named: NamedSpot[];
  /** The player may leave it at that. */
  mayPass: boolean;
}

export interface DriftPrompt {
  kind: 'drift';
  seat: Seat;
  /** The aircraft that must still Drift, and those that may. */
  units: UnitId[];
  hovering: UnitId[];
}

interface ActPrompt {
  kind: 'act';
  seat: Seat;
  /** It asks only for the action of the battle's open grant, which `pass` declines. */
  granted?: true;
}

export type BattlePrompt = ChoicePrompt | DeployPrompt | DriftPrompt | { kind: 'orders'; seat: Seat } | ActPrompt;

export interface BattleView extends Battle {
  prompt: BattlePrompt | null;
}

/** The units that a prompt asks to have placed or Drifted. */
export const unitsAskedFor = (prompt: BattlePrompt | null): UnitId[] =>
  prompt?.kind === 'drift' ? [...prompt.units, ...prompt.hovering] : prompt?.kind === 'deploy' ? prompt.units : [];

/** No attack, fight or deployment is under way. */
export const isBetweenActions = (prompt: BattlePrompt | null): boolean =>
  (prompt?.kind === 'act' && !prompt.granted) || prompt?.kind === 'orders';
