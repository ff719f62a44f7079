import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, Migrator, SqliteAdapter, SqliteDialect } from 'kysely';
import { migrations, type Schema } from './schema';

export type Database = Kysely<Schema>;

/** SQLite can roll a schema change back, though Kysely assumes it cannot. So a crash leaves no half-made tables. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Dialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new TransactionalAdapter();
  }
}

export async function openDatabase(directory: string): Promise<Database> {
  const database = new Sqlite(join(directory, 'sortie.db'));
  database.pragma('journal_mode = WAL');
  // A commit has reached the disk before anyone is told of it.
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');

  const db = new Kysely<Schema>({ dialect: new Dialect({ database }) });
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateToLatest();
  if (!error) return db;
  await db.destroy();
  const isNewer = error instanceof Error && error.message.includes('corrupted migrations');
  throw isNewer ? new Error('it was written by a newer Sortie') : error;
}
