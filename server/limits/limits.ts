import type { Database } from '../storage/database';
import { openAllowances, type Allowances } from './allowances';
import { Connections } from './connections';
import { quotasOf, type Quotas } from './quotas';

export interface LimitSettings {
  /** Multiplies every rate, and the counts of tables and connections. */
  limitFactor: number;
  /** Gigabytes in the whole database. */
  storageLimit: number;
}

export interface Limits extends Allowances, Quotas {
  connections: Connections;
}

export const openLimits = (db: Database, { limitFactor, storageLimit }: LimitSettings): Limits => ({
  ...openAllowances(limitFactor),
  ...quotasOf(db, limitFactor, storageLimit),
  connections: new Connections(limitFactor),
});
