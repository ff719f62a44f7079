import { existsSync, writeFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { CompiledQuery, SqliteAdapter, SqliteDriver, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { DatabaseConnection, Dialect, SqliteDatabase, SqliteStatement } from 'kysely';
import { Outage } from './outage';

/** A query with a list in it has a text for each length of list, so the texts have no end. */
const MOST_STATEMENTS = 500;

/** SQLite can roll a schema change back, though Kysely assumes it cannot. So a crash leaves no half-made tables. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Driver extends SqliteDriver {
  constructor(private readonly database: Sqlite.Database) {
    super({ database: keepingStatements(database) });
  }

  /** One that read first would fail at once, and not wait, if another program had written meanwhile. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  /** On a full disk SQLite rolls back by itself, and a second rollback's error would hide the cause. */
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    if (this.database.inTransaction) await super.rollbackTransaction(connection);
  }
}

function explained<T>(query: () => T): T {
  try {
    return query();
  } catch (error) {
    const code = error instanceof Sqlite.SqliteError ? error.code : '';
    if (code === 'SQLITE_FULL') throw new Outage('full', error);
    throw /^SQLITE_(IOERR|BUSY|READONLY|CANTOPEN)/.test(code) ? new Outage('unreachable', error) : error;
  }
}

/** Kysely prepares a statement anew for every query, which takes longer than running it. */
function keepingStatements(database: Sqlite.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  function prepare(text: string): SqliteStatement {
    const statement = explained(() => database.prepare(text));
    const kept: SqliteStatement = {
      reader: statement.reader,
      all: (values) => explained(() => statement.all(values)),
      run: (values) => explained(() => statement.run(values)),
      iterate: (values) => statement.iterate(values),
    };
    if (statements.size >= MOST_STATEMENTS) statements.clear();
    statements.set(text, kept);
    return kept;
  }
  return { prepare: (text) => statements.get(text) ?? prepare(text), close: () => database.close() };
}

export function sqliteAt(file: string): Dialect {
  // It holds hands and seeds. SQLite gives its other files the same mode.
  if (!existsSync(file)) writeFileSync(file, '', { mode: 0o600 });
  const database = new Sqlite(file);
  database.pragma('journal_mode = WAL');
  // A commit has reached the disk before anyone is told of it.
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');
  // What a player deletes is overwritten, and not only unlinked.
  database.pragma('secure_delete = ON');
  return {
    createDriver: () => new Driver(database),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
