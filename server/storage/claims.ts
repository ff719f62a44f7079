import type { Database } from './database';
import { exclusively } from './dialect';
import { prepared } from './prepared';
import type { Schema } from './schema';

export type Claim = Schema['claims'];

/** Another room has taken the table over, or the table has been deleted. */
export class StaleClaim extends Error {}

const claimsAt = prepared((db, { id }: { id: string }) =>
  db.selectFrom('claims').selectAll().where('table_id', '=', id),
);

export const claimOn = async (db: Database, id: string): Promise<Claim | undefined> => (await claimsAt(db, { id }))[0];

export const allClaims = (db: Database): Promise<Claim[]> => db.selectFrom('claims').selectAll().execute();

/** It replaces only the claim of the room that was found dead, so of two takers one fails. */
export const takeClaim = (db: Database, claim: Claim, deadRoom = ''): Promise<boolean> =>
  exclusively(db, claim.table_id, async (trx) => {
    const { numInsertedOrUpdatedRows } = await trx
      .insertInto('claims')
      .values(claim)
      .onConflict((held) => held.column('table_id').doUpdateSet(claim).where('claims.room', '=', deadRoom))
      .executeTakeFirst();
    return Boolean(numInsertedOrUpdatedRows);
  });

export async function dropClaims(db: Database, which: Claim | Pick<Claim, 'process'>): Promise<void> {
  await db
    .deleteFrom('claims')
    .where((claim) => claim.and(which))
    .execute();
}

/** Taking a claim needs the same lock, so a write lands wholly before a takeover or not at all. */
export const writeUnder = <T>(
  db: Database,
  { table_id, room }: Claim,
  work: (trx: Database) => Promise<T>,
): Promise<T> =>
  exclusively(db, table_id, async (trx) => {
    if ((await claimOn(trx, table_id))?.room !== room) throw new StaleClaim();
    return work(trx);
  });
