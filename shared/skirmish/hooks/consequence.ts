import type { Seat } from '../../engine/game';
import type { Splash } from '../attack/splash';
import type { Effect, Grant } from '../battle';
import type { UnitId } from '../terms';
import type { Use } from './uses';

/** What an Order, an active ability or a reaction asks the referee to do. */
export type Consequence =
  | { type: 'effect'; unit: UnitId; effect: Effect }
  | { type: 'effect-for-d3'; unit: UnitId; id: string }
  | ({ type: 'grant' } & Gift)
  | { type: 'rout'; unit: UnitId }
  | { type: 'side-effect'; seat: Seat; effect: Effect }
  | { type: 'end-effect'; unit: UnitId; id: string }
  | { type: 'damage' | 'repair' | 'mind'; unit: UnitId; amount: number }
  | { type: 'steady' | 'reload-all' | 'withdraw' | 'return' | 'reserve' | 'infiltrate' | 'burn'; unit: UnitId }
  | { type: 'spend'; unit: UnitId; use: Use }
  | { type: 'spend-weapon'; unit: UnitId; weapon: string }
  | ({ type: 'splash' } & Splash)
  | { type: 'test'; /** Who rolls. */ unit: UnitId; needs: number; pass: Branch; fail: Branch };

/** A grant as a rule makes it. */
export interface Gift extends Omit<Grant, 'source'> {
  /** It must first be won by this roll. */
  needs?: number;
  /** It is spent by the roll, or if there is none, by taking the action. */
  use?: Use;
  /** Its weapons fire even if they are empty. */
  loads?: true;
  /** It is taken from where the unit was destroyed. */
  fromWreck?: true;
}

interface Branch {
  outcome: string;
  consequences: Consequence[];
}
