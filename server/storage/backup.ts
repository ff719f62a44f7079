import {
  closeSync,
  createReadStream,
  createWriteStream,
  fsyncSync,
  mkdtempSync,
  openSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { connectTo, isPostgresUrl, migratorOf, openDatabase, type Database } from './database';
import type { Schema } from './schema';

/** In an order in which nothing comes before what it refers to. A batch is small where a row may be large. */
const COPIED = {
  tables: { key: ['id'], batch: 20 },
  snapshots: { key: ['table_id'], batch: 20 },
  progress: { key: ['table_id'], batch: 500 },
  seats: { key: ['table_id', 'seat'], batch: 500 },
  journal: { key: ['table_id', 'prompt_id'], batch: 200 },
  chat: { key: ['table_id', 'line'], batch: 500 },
  hangar: { key: ['player', 'id'], batch: 10 },
  assets: { key: ['hash'], batch: 4 },
  uploads: { key: ['player', 'hash'], batch: 500 },
  table_mentions: { key: ['table_id', 'hash'], batch: 500 },
  hangar_mentions: { key: ['player', 'id', 'hash'], batch: 500 },
} satisfies Record<Exclude<keyof Schema, 'claims'>, { key: string[]; batch: number }>;

export interface Contents {
  tables: number;
  items: number;
  assets: number;
}

async function contentsOf(db: Database): Promise<Contents> {
  const count = async (table: keyof Schema) =>
    (await db.selectFrom(table).select(db.fn.countAll<number>().as('rows')).executeTakeFirstOrThrow()).rows;
  return { tables: await count('tables'), items: await count('hangar'), assets: await count('assets') };
}

async function copyRows(from: Database, to: Database): Promise<void> {
  for (const [table, { key, batch }] of Object.entries(COPIED)) {
    const columns = sql.join(key.map((column) => sql.ref(column)));
    for (let rest = sql``; ;) {
      const page = sql<
        Record<string, unknown>
      >`select * from ${sql.table(table)} ${rest} order by ${columns} limit ${batch}`;
      const { rows } = await page.execute(from);
      const last = rows.at(-1);
      if (!last) break;
      await to
        .insertInto(table as keyof Schema)
        .values(rows)
        .execute();
      rest = sql`where (${columns}) > (${sql.join(key.map((column) => last[column]))})`;
    }
  }
}

async function using<T>(opening: Promise<Database>, work: (db: Database) => Promise<T>): Promise<T> {
  const db = await opening;
  return work(db).finally(() => db.destroy());
}

async function inScratch<T>(parent: string, work: (file: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(parent, '.sortie-'));
  return work(join(folder, 'copy.db')).finally(() => rmSync(folder, { recursive: true, force: true }));
}

const copyPostgres = (url: string, file: string) =>
  using(connectTo(url, { isPatient: true }), async (source) => {
    const applied = await sql`select name from kysely_migration`.execute(source);
    if (applied.rows.length !== (await migratorOf(source).getMigrations()).length)
      throw new Error('it is of another version. Back it up with the Sortie that serves it');
    await using(openDatabase(file), (copy) =>
      source
        .transaction()
        .setIsolationLevel('repeatable read')
        .execute((from) => copy.transaction().execute((to) => copyRows(from, to))),
    );
  });

function copySqlite(database: string, file: string): void {
  const source = new Sqlite(database, { fileMustExist: true });
  try {
    // One read transaction, which in WAL mode holds up no writer.
    source.prepare('vacuum into ?').run(file);
  } finally {
    source.close();
  }
}

/** A backup is an SQLite database as of one moment, whichever kind it came from. It gets its name only once it is whole. */
export const backUp = (database: string, file: string): Promise<Contents> =>
  inScratch(dirname(file), async (draft) => {
    closeSync(openSync(draft, 'w', 0o600));
    if (isPostgresUrl(database)) await copyPostgres(database, draft);
    else copySqlite(database, draft);
    const contents = await using(connectTo(draft), contentsOf);
    const written = openSync(draft, 'r+');
    fsyncSync(written);
    closeSync(written);
    renameSync(draft, file);
    return contents;
  });

function checkBackup(file: string): void {
  const backup = new Sqlite(file);
  try {
    if (!backup.prepare("select 1 from sqlite_master where name = 'journal'").get())
      throw new Error('it is not a backup of Sortie');
    if (backup.pragma('quick_check', { simple: true }) !== 'ok') throw new Error('the backup is damaged');
  } finally {
    backup.close();
  }
}

/** All of it or none, and never over anything. The backup is migrated in a copy, so it stays as it was. */
export const restoreInto = (database: string, file: string): Promise<Contents> =>
  inScratch(isPostgresUrl(database) ? tmpdir() : dirname(database), async (draft) => {
    // Unlike a plain copy, it can be written to though the backup is read-only.
    await pipeline(createReadStream(file), createWriteStream(draft));
    checkBackup(draft);
    return using(openDatabase(draft), async (source) => {
      await (await openDatabase(database)).destroy();
      return using(connectTo(database, { isPatient: true }), (target) =>
        target.transaction().execute(async (to) => {
          if (Object.values(await contentsOf(to)).some(Boolean))
            throw new Error('there are games in it already. Move those aside, or name an empty one');
          await copyRows(source, to);
          return contentsOf(to);
        }),
      );
    });
  });
