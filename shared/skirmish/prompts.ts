import type { Seat } from '../engine/game';
import type { ChoicePrompt } from '../engine/procedure';
import type { Rectangle } from '../geometry/measure';
import type { Battle } from './battle';
import type { UnitId } from './terms';

export interface DeployPrompt {
  kind: 'deploy';
  seat: Seat;
  /** Any one of these is to be placed. */
  units: UnitId[];
  zone: Rectangle;
  /** Towards the enemy. */
  facing: number;
}

export type BattlePrompt = ChoicePrompt | DeployPrompt | { kind: 'orders'; seat: Seat } | { kind: 'act'; seat: Seat };

export interface BattleView extends Battle {
  prompt: BattlePrompt | null;
}

/** No attack, fight or deployment is under way. */
export const isBetweenActions = (prompt: BattlePrompt | null): boolean =>
  prompt?.kind === 'act' || prompt?.kind === 'orders';
