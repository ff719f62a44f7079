import { refuse, type Refusal } from '#shared/engine/refusal';
import { log } from '../log';
import type { Database } from '../storage/database';
import { bytesStored } from '../storage/dialect';
import { mainTablesOf } from '../storage/tables';

const MOST_TABLES = 200;

/** Limits on what is kept. They stop new things, and never a match that has begun. */
export interface Quotas {
  /** `share` is how much of the storage limit may be in use. */
  whyNoRoom(share?: number): Promise<Refusal | undefined>;
  whyNoMoreTables(owner: string): Promise<Refusal | undefined>;
}

export function quotasOf(db: Database, factor: number, gigabytes: number): Quotas {
  async function whyNoRoom(share = 1) {
    if ((await bytesStored(db)) < share * gigabytes * 1e9) return undefined;
    log.warn({ gigabytes }, 'Something was refused, as the storage limit is near or reached');
    return refuse(`This server is full: it keeps at most ${gigabytes} GB. Tell its host.`);
  }

  return {
    whyNoRoom,
    async whyNoMoreTables(owner) {
      const owned = (await mainTablesOf(db, owner)).filter((table) => table.owner === owner);
      if (owned.length < MOST_TABLES * factor) return whyNoRoom();
      return refuse(`A player can own at most ${MOST_TABLES * factor} tables. Delete one in My tables to make room.`);
    },
  };
}
