import type { Seat } from '../../engine/game';
import type { Splash } from '../attack/splash';
import type { Effect } from '../battle';
import type { UnitId } from '../terms';
import type { Use } from './uses';

/** What an Order, an active ability or a reaction asks the referee to do. */
export type Consequence =
  | { type: 'effect'; unit: UnitId; effect: Effect }
  | { type: 'side-effect'; seat: Seat; effect: Effect }
  | { type: 'end-effect'; unit: UnitId; id: string }
  | { type: 'damage' | 'repair' | 'mind'; unit: UnitId; amount: number }
  | { type: 'steady' | 'reload-all' | 'withdraw' | 'return' | 'reserve' | 'infiltrate' | 'burn'; unit: UnitId }
  | { type: 'spend'; unit: UnitId; use: Use }
  | { type: 'spend-weapon'; unit: UnitId; weapon: string }
  | ({ type: 'splash' } & Splash)
  | { type: 'test'; /** Who rolls. */ unit: UnitId; needs: number; pass: Branch; fail: Branch };

interface Branch {
  outcome: string;
  consequences: Consequence[];
}
