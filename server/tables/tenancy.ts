import { StaleClaim, writeUnder, type Claim } from '../storage/claims';
import type { Database } from '../storage/database';
import { isPostgres } from '../storage/dialect';

/** What is stored together, or not at all. */
export type Writing<T = void> = (trx: Database) => Promise<T>;

/** A room's hold on its table. */
export interface Tenancy {
  tableId: string;
  /** The room's only way to store anything. */
  write<T>(work: Writing<T>): Promise<T>;
  /** Told when the server starts and stops having work to do at a table that plays on unattended. */
  setBusy(isBusy: boolean): void;
}

interface Premises extends Pick<Tenancy, 'setBusy'> {
  /** Closes the room. Its guests come back by themselves, to the table as it is stored. */
  vacate(): void;
}

export const tenancyOf = (db: Database, claim: Claim, { setBusy, vacate }: Premises): Tenancy => ({
  tableId: claim.table_id,
  setBusy,

  async write(work) {
    let isCommitting = false;
    try {
      return await writeUnder(db, claim, async (trx) => {
        const result = await work(trx);
        isCommitting = true;
        return result;
      });
    } catch (error) {
      // A commit whose answer was lost on the network may have happened, so what is in memory cannot be trusted.
      const mayHaveMovedOn = error instanceof StaleClaim || (isCommitting && isPostgres(db));
      if (!mayHaveMovedOn) throw error;
      vacate();
      throw new StaleClaim();
    }
  },
});
