import { PostgresAdapter, sql, type Kysely } from 'kysely';
import type { Database } from './database';
import { inNextCommit } from './group-commit';

/** A process that froze within a transaction would otherwise keep its lock from everyone. */
const ABANDONED_AFTER = '5s';

export const isPostgres = <Tables>(db: Kysely<Tables>): boolean => db.getExecutor().adapter instanceof PostgresAdapter;

/**
 * A transaction that no other on the same subject overlaps, in any process. The subject is a table's id, or a player.
 * SQLite has one connection, so there no two overlap at all. PostgreSQL groups its commits by itself.
 */
export function exclusively<T>(db: Database, subject: string, work: (trx: Database) => Promise<T>): Promise<T> {
  if (!isPostgres(db)) return inNextCommit(db, work);
  return db.transaction().execute(async (trx) => {
    await sql`select set_config('idle_in_transaction_session_timeout', ${ABANDONED_AFTER}, true),
      pg_advisory_xact_lock(hashtextextended(${subject}, 0))`.execute(trx);
    return work(trx);
  });
}

export async function bytesStored(db: Database): Promise<number> {
  const size = isPostgres(db)
    ? sql<{ bytes: number }>`select pg_database_size(current_database()) as bytes`
    : sql<{ bytes: number }>`select (page_count - freelist_count) * page_size as bytes
        from pragma_page_count, pragma_freelist_count, pragma_page_size`;
  return (await size.execute(db)).rows[0]?.bytes ?? 0;
}
