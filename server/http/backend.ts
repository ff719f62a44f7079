import type { Reach } from '#shared/protocol/responses';
import type { Converter } from '../assets/pool';
import type { Limits } from '../limits/limits';
import type { Gateway } from '../rooms/gateway';
import type { BalanceChecks } from '../simulation/checks';
import type { Database } from '../storage/database';
import type { Guards } from './guards';

/** All that the routes work with. */
export interface Backend {
  db: Database;
  gateway: Gateway;
  converter: Converter;
  checks: BalanceChecks;
  limits: Limits;
  guards: Guards;
  reach(): Reach;
  /** Rejects with the reason, if this process cannot serve players. */
  checkHealth(): Promise<void>;
}
